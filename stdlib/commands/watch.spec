# Watch runs shell text again and again.
program watch: exact-only
checked procps-ng 4.0.2
syntax abbreviations
options -h|--help -v|--version: help
options -b|--beep -c|--color -e|--errexit -g|--chgexit -p|--precise -t|--no-title -w|--no-wrap -x|--exec
options -d|--differences[=text] -q|--equexit=text -n|--interval=text
operands shell-words
when --exec: operands command

example watch -n 1 'rm a' => executes, runs rm a
example watch -x rm a => runs rm a
