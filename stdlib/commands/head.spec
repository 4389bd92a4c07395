# Head prints the start of files.
program head: read-only, prints input
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -q|--quiet|--silent -z|--zero-terminated -n|--lines=text
bsd syntax stop-at-operand
options -NUMBER
# Letters after a count are units, as in -5c.
options -c|--bytes=text -v|--verbose -NUMBER*: prints anything
operands read...
alias ghead = head: unknown

example head -5c a => read-only, reads a
example head -n 3 a => read-only, reads a
example head a -n .env => read-only, reads .env
