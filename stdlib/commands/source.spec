# Source runs a file in the current shell.
program source|.: confines-reads
checked GNU bash 5.2.15
syntax stop-at-operand
operands shell-file argument...

example . ./env.sh -x => executes, reads ./env.sh
