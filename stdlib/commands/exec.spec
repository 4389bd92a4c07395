# Exec replaces the shell by a command.
program exec
checked GNU bash 5.2.15
options -c -l -a=text
operands command

example exec -a x rm a => runs rm a
