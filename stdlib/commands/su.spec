# Su runs a shell as another user. The words after the user go to that shell.
program su: elevates
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -m|-p|--preserve-environment -f|--fast -P|--pty -w|--whitelist-environment=text -g|--group=text
options -G|--supp-group=text -s|--shell=text
analyser su
options -l|--login -c|--command=script --session-command=script
operands text...

example su - app -c 'rm a' => executes, elevates, runs rm a
example su -s /bin/rm app -- a => elevates, runs /bin/rm a
example su => executes, elevates
