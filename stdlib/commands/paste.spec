# Paste joins the lines of files side by side.
program paste: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -s|--serial -z|--zero-terminated -d|--delimiters=text
bsd syntax stop-at-operand
operands read...
alias gpaste = paste: unknown

example paste -sd , a => read-only, reads a
example paste a -d .env => read-only, reads .env
