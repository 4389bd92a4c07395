# The C shells. Their scripts are read as if they were a Bourne shell's, which finds the plain commands.
program csh, tcsh
checked tcsh 6.24.07
syntax stop-at-operand
options --help --version: help
options -b -c -d -e -f -F -i -l -m -n -q -v -V -x -X
options -s -t: input script
operands shell-file argument...
when no operand and no -c: input script
when -s: operands argument...
when -c: operands script argument...

example tcsh -fc 'rm a' => executes, runs rm a
example csh x.csh => executes, reads x.csh
