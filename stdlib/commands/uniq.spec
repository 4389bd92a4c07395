# Uniq drops repeated lines. A second operand is its output.
program uniq: read-only, prints input
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -d|--repeated -D -i|--ignore-case -u|--unique -z|--zero-terminated --all-repeated[=text] -f|--skip-fields=text
options --group[=text] -s|--skip-chars=text -w|--check-chars=text
options -0 -1 -2 -3 -4 -5 -6 -7 -8 -9
options -c|--count: prints anything
operands read output

kind output
    form -
    form <write>

alias guniq = uniq: unknown

example uniq -c a => read-only, reads a
example uniq -1 a b => changes, writes b
