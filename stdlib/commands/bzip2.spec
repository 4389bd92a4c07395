# Bzip2 compresses files in place.
program bzip2
checked bzip2 1.0.8
syntax abbreviations
options -h|--help: help
options -c|--stdout -d|--decompress -f|--force -k|--keep -t|--test -q|--quiet -v|--verbose -s|--small -1|--fast -2 -3 -4
options -5 -6 -7 -8 -9|--best -L|--license -V|--version
options -z|--compress
operands packed...
when --keep: operands packed-copy...
when --decompress: operands unpacked...
when --decompress and --keep: operands unpacked-copy...
when --stdout|--test: read-only, operands read...
when no operand: read-only
# The last mode counts.
when --compress and --decompress: unknown
when --test and --compress|--decompress: unknown, changes

kind packed
    form -
    form <edit>: also write {}.bz2

kind packed-copy
    form -
    form <read>: also write {}.bz2

kind unpacked
    form -
    form *: also edit {}, also result {}

kind unpacked-copy
    form -
    form *: also read {}, also result {}

kind result
    form <write>.bz2
    form *: changes

alias bunzip2 = bzip2 -d

example bzip2 -k a => changes, reads a, writes a.bz2
example bunzip2 a.bz2 => changes, writes a, writes a.bz2
example bzip2 -dc a.bz2 => read-only, reads a.bz2
