# Lz4 compresses a file into another.
program lz4: changes
checked lz4 1.9.4
options -h -H|--help -V|--version: help
options -NUMBER -c|--stdout -d|--decompress -z|--compress -f|--force -k|--keep -t|--test -q|--quiet -v|--verbose -l
options --list -m|--multiple --rm --best --fast[=text] --content-size --no-frame-crc --sparse --no-sparse -B*=block
options -D=read
options -r: recursive, implies -m
operands read write
when -m and no --stdout|--test|--list: operands edit...
when -m and --stdout|--test|--list: operands read...
when --rm: operands edit...
when --stdout and no --rm: read-only

# Other letters after it are further options.
kind block
    form 4|5|6|7|D|I|X

alias unlz4 = lz4 -d
alias lz4cat = lz4 -d -c -f -m

example lz4 a b => changes, reads a, writes b
example lz4cat a b => read-only, reads b
example lz4 -c -B4r a => changes, unknown
example lz4 -r a => changes, writes a
