# The shell's jobs lists what runs in the background. With -x it runs a command.
program jobs: read-only
checked GNU bash 5.2.15
options -l -n -p -r -s -x
operands text...
when -x: operands command

example jobs -l => read-only
example jobs -x rm a => runs rm a
