# Tac prints lines in reverse order.
program tac: read-only, prints input
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -b|--before -r|--regex
options -s|--separator=text: prints anything
operands read...
alias gtac = tac: unknown

example tac -s , a => read-only, reads a
