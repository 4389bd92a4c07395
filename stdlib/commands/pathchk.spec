# Pathchk says whether names are portable.
program pathchk: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -p -P --portability
operands text...

example pathchk -p a => read-only
