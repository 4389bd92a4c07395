# The shell's builtins that declare variables. Without a name, or with -p, they print them.
program export, declare, typeset
checked GNU bash 5.2.15
syntax plus-options stop-at-operand
options -a -A -f -F -g -i -I -l -n -p -r -t -u -x
operands text...
when no operand and no -f|-F: reveals
when -p and no -f|-F: reveals

example export -p => reveals
example declare -p TOKEN => reveals
example export A=1 => nothing
