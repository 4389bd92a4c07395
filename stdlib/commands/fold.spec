# Fold breaks long lines.
program fold: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -b|--bytes -c|--characters -s|--spaces -w|--width=text
bsd syntax stop-at-operand
options -NUMBER
operands read...

example fold -sw 80 a => read-only, reads a
