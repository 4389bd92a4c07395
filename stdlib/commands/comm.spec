# Comm compares two sorted files.
program comm: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -1 -2 -3 --check-order --nocheck-order --total -z|--zero-terminated --output-delimiter=text
options -i
operands read...

example comm -13 a b => read-only, reads a, reads b
