# Chrt runs a command under another scheduling policy. Some policies need no priority.
program chrt
checked util-linux 2.38.1
syntax abbreviations stop-at-operand
options -h|--help -V|--version: help
options -b|--batch -d|--deadline -f|--fifo -i|--idle -o|--other -r|--rr -R|--reset-on-fork -a|--all-tasks -m|--max
options -p|--pid -v|--verbose -T|--sched-runtime=text -P|--sched-period=text -D|--sched-deadline=text
operands command
when operand 0*|1*|2*|3*|4*|5*|6*|7*|8*|9*|+*: operands text command
when --pid: changes, operands text...

example chrt -f 10 make => runs make
example chrt --idle make => runs make
