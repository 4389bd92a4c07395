# Service runs an init script.
program service
unchecked service(8) of Debian 12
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
