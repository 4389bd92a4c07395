# Hexdump dumps bytes.
program hexdump: read-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -b|--one-byte-octal -c|--one-byte-char -C|--canonical -d|--two-bytes-decimal -o|--two-bytes-octal
options -x|--two-bytes-hex -v|--no-squeezing -L|--color[=text] -e|--format=text -n|--length=text -s|--skip=text
options -X|--one-byte-hex -f|--format-file=read
operands read...
alias hd = hexdump --canonical

example hexdump -C -n 64 a => read-only, reads a
