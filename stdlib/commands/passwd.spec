# Passwd changes a password.
program passwd: changes
checked shadow 4.13
syntax abbreviations
options -h|--help: help
options -R|--root=write
options -a|--all -d|--delete -e|--expire -k|--keep-tokens -l|--lock -q|--quiet -S|--status -u|--unlock
options -i|--inactive=text -n|--mindays=text -r|--repository=text -w|--warndays=text -x|--maxdays=text
operands text

example passwd -l app => changes
