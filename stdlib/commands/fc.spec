# The shell's fc lists earlier commands, or runs them again.
program fc
checked GNU bash 5.2.15
options -l -n -r -NUMBER
options -s -e=text: uncertain
operands text...

example fc -l -5 => nothing
example fc -s a=b => unknown
