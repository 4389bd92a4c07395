# Setsid runs a command in a new session.
program setsid: exact-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -c|--ctty -f|--fork -w|--wait
operands command

example setsid -f make => runs make
