# Seq prints numbers.
program seq: read-only
checked GNU coreutils 9.11
syntax abbreviations stop-at-operand
options --help --version: help
options -w|--equal-width -f|--format=text -s|--separator=text
options -NUMBER* -.* -t=text
operands text...

example seq -w -1.5 1 => read-only
example seq 5 -1 1 => read-only
