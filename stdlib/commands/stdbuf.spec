# Stdbuf runs a command with other buffering.
program stdbuf: transparent
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -i|--input=text -o|--output=text -e|--error=text
operands command
alias gstdbuf = stdbuf: unknown

example stdbuf -oL make => runs make
