# Perl's shasum prints checksums, or checks them.
program shasum: read-only
checked shasum 6.02
syntax abbreviations
options -h|--help -v|--version: help
options -b|--binary -c|--check --tag -t|--text -U|--UNIVERSAL -0|--01 --ignore-missing -q|--quiet -s|--status --strict
options -w|--warn
options -a|--algorithm=text
operands read...

example shasum -a 256 a => read-only, reads a
