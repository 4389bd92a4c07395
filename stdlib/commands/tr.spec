# Tr replaces or deletes characters of its input.
program tr: read-only
checked GNU coreutils 9.11
syntax abbreviations stop-at-operand
options --help --version: help
options -c|-C|--complement -d|--delete -s|--squeeze-repeats -t|--truncate-set1
options -u
operands text...

example tr -cd a-z => read-only
example tr _ -x => read-only
