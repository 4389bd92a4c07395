# Sudo runs a command as another user.
program sudo: elevates
checked sudo 1.9.13
syntax abbreviations
options --help -V|--version: help
options -A|--askpass -b|--background -B|--bell -e|--edit -H|--set-home -i|--login -K|--remove-timestamp
options -k|--reset-timestamp -l|--list -n|--non-interactive -P|--preserve-groups -S|--stdin -s|--shell -v|--validate
options -C|--close-from=text -g|--group=text -p|--prompt=text -R|--chroot=text -r|--role=text -t|--type=text
options -T|--command-timeout=text -U|--other-user=text -u|--user=text
options -E --preserve-env[=text] -N|--no-update --host=text -D|--chdir=directory
# It asks for help, unless a word without a dash follows: that is a host.
options -h=text: unknown
operands assignment... command
when --shell|--login and no operand: input script
when --edit: operands edit...
alias sudoedit = sudo --edit

example sudo -u app A=1 rm a => elevates, runs rm a
example sudo -i => executes, elevates
example sudoedit /etc/hosts => changes, elevates, writes /etc/hosts
