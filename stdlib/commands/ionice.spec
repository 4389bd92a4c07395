# Ionice runs a command at another priority for the disk, or sets that of a process.
program ionice: exact-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -t|--ignore -c|--class=text -n|--classdata=text -p|--pid=text -P|--pgid=text -u|--uid=text
operands command
when --pid|--pgid|--uid: changes

example ionice -c 3 make => runs make
