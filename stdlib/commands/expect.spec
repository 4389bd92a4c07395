# Expect runs a script that drives other programs.
program expect: executes
checked Expect 5.45.4
syntax stop-at-operand
options -d -i -n -N -D=text -c=code -f=code-file -b=code-file
operands code-file argument...

example expect -c 'spawn sh' => executes
