# Bc calculates. Its language cannot open a file or run a command.
program bc: read-only
checked GNU bc 1.07.1
options -h|--help -v|--version: help
options -i|--interactive -l|--mathlib -q|--quiet -s|--standard -w|--warn
# BSD's own.
options -e|--expression=text -f|--file=read
operands read...

example bc -l => read-only
