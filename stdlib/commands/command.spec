# Command runs a command without looking for a function, or says what a name is.
program command: transparent
checked GNU bash 5.2.15
syntax stop-at-operand
options -p -v -V
operands command
when -v|-V: read-only, operands text...

example command -p rm a => runs rm a
example command -v rm git => read-only
example command rm -v a => runs rm -v a
