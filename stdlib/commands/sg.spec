# Sg runs shell text with another group.
program sg: elevates
checked shadow 4.13
options -c
operands text shell-words
when no 2 operands: input script
when operand -: operands text text shell-words, input script

example sg docker -c 'rm a' => executes, elevates, runs rm a
