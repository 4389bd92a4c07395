# Xz compresses files in place.
program xz
checked xz 5.4.1
syntax abbreviations
options -h|--help -H|--long-help -V|--version: help
options -c|--stdout|--to-stdout -d|--decompress|--uncompress -f|--force -k|--keep -l|--list -t|--test -q|--quiet
options -v|--verbose -e|--extreme -0 -1 -2 -3 -4 -5 -6 -7 -8 -9 --fast --best -Q|--no-warn --robot --single-stream
options --no-sparse --ignore-check --no-adjust -T|--threads=text -F|--format=text -C|--check=text
options -M|--memlimit|--memory=text --block-size=text -S|--suffix=text --lzma2[=text] --x86[=text] -z|--compress
options --files[=file-list] --files0[=file-list]: unknown
operands packed...
when --keep: operands packed-copy...
when --decompress: operands unpacked...
when --decompress and --keep: operands unpacked-copy...
when --stdout|--test|--list: read-only, operands read...
when no operand: read-only
when --suffix and no --stdout|--test|--list: unknown
# The last mode counts.
when --test|--list and --compress|--decompress and no --stdout: unknown, changes
when --compress and --decompress: unknown

kind packed
    form -
    form <edit>: also write {}.xz

kind packed-copy
    form -
    form <read>: also write {}.xz

kind unpacked
    form -
    form *: also edit {}, also result {}

kind unpacked-copy
    form -
    form *: also read {}, also result {}

kind result
    form <write>.xz
    form *: changes

alias unxz = xz -d

example xz -k a => changes, reads a, writes a.xz
example unxz a.xz => changes, writes a, writes a.xz
example xz -dc a.xz => read-only, reads a.xz
