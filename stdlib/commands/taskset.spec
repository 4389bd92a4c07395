# Taskset runs a command on some of the processors, or moves a process to them.
program taskset
checked util-linux 2.38.1
syntax abbreviations stop-at-operand
options -h|--help -V|--version: help
options -a|--all-tasks -p|--pid -c|--cpu-list
operands text command
when --pid: changes, operands text...

example taskset -c 0,1 make -j2 => runs make -j2
example taskset -p 1 123 => changes
