# Tee copies its input to its output and to files.
program tee: confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a|--append -i|--ignore-interrupts -p --output-error[=text]
operands write...
when no operand: read-only
alias gtee = tee: unknown

example tee -a out.log => changes, writes out.log
example tee => read-only
