# Service runs an init script.
program service
checked init-system-helpers 1.65.2
syntax stop-at-operand
options -h|--help -V|--version: help
options --status-all: inspects
operands service verb text...

kind service
    form */*: executes
    form *

kind verb
    form status: inspects
    form *: changes

example service ../../tmp/x start => changes, executes
example service nginx status => inspects
