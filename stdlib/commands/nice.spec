# Nice runs a command at another priority.
program nice: transparent
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -n|--adjustment=text -NUMBER
operands command
when no operand: read-only
alias gnice = nice: unknown

example nice -n 5 make -j4 => runs make -j4
example nice -10 make => runs make
