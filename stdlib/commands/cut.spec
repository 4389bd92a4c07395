# Cut prints parts of lines.
program cut: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options --complement -n|--no-partial -s|--only-delimited -z|--zero-terminated -b|--bytes=text -c|--characters=text
options -d|--delimiter=text -f|--fields=text -F=text -O|--output-delimiter=text
bsd syntax stop-at-operand
options -w --whitespace-delimited[=text]
operands read...
alias gcut = cut: unknown

example cut -d: -f1 a => read-only, reads a
example cut -f1 a -d .env => read-only, reads .env
