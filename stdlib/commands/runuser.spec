# Runuser runs a command as another user. Without -u it is read as su is.
program runuser: elevates
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -m|-p|--preserve-environment -f|--fast -P|--pty -u|--user=text -w|--whitelist-environment=text -g|--group=text
options -G|--supp-group=text -s|--shell=text
analyser su
options -l|--login -c|--command=script --session-command=script
operands text...
when --user: operands command

example runuser -u app -- rm a => elevates, runs rm a
example runuser app -c 'rm a' => executes, elevates, runs rm a
