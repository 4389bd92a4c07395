# Expect runs a script that drives other programs.
program expect: executes
unchecked its manual page, from memory
syntax stop-at-operand
options -d -i -n -N -c=code -f=code-file -b=code-file
operands code-file argument...

example expect -c 'spawn sh' => executes
