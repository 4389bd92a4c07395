# Trap sets the shell text that a signal runs.
program trap
checked GNU bash 5.2.15
syntax stop-at-operand
analyser trap
options -l -p -P
operands text...

example trap 'rm a' EXIT => executes, runs rm a
example trap - EXIT => nothing
