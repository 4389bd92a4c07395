# Lz4 compresses a file into another.
program lz4: changes
checked lz4 1.9.4
options -h -H|--help -V|--version: help
options -NUMBER -c|--stdout -d|--decompress -z|--compress -f|--force -k|--keep -t|--test -q|--quiet -v|--verbose -l
options --list -m|--multiple --rm --best --fast[=text] --content-size --no-frame-crc --sparse --no-sparse -B*=text
options -D=read
options -r: recursive, implies -m
operands read write
when -m: operands read...
when --rm: operands edit...
when --stdout and no --rm: read-only

alias unlz4 = lz4 -d
alias lz4cat = lz4 -d -c -f -m

example lz4 a b => changes, reads a, writes b
example lz4cat a b => read-only, reads b
