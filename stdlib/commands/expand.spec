# These turn tabs into spaces, and back.
program expand, unexpand: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a|--all --first-only -t|--tabs=text
bsd syntax stop-at-operand
options -i|--initial -NUMBER*
operands read...

example expand -t 4 a => read-only, reads a
