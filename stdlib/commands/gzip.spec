# Gzip compresses files in place.
program gzip
checked gzip 1.12
syntax abbreviations
options -h|--help -V|--version -L|--license: help
options -r|--recursive: recursive
options -c|--stdout|--to-stdout -d|--decompress|--uncompress -f|--force -k|--keep -l|--list -n|--no-name -N|--name
options -q|--quiet -t|--test -v|--verbose --rsyncable --synchronous -1|--fast -2 -3 -4 -5 -6 -7 -8 -9|--best
options -S|--suffix=text
operands packed...
when --keep: operands packed-copy...
when --decompress: operands unpacked...
when --decompress and --keep: operands unpacked-copy...
when --stdout|--test|--list: read-only, operands read...
when no operand: read-only
when --suffix: unknown

kind packed
    form -
    form <edit>: also write {}.gz

kind packed-copy
    form -
    form <read>: also write {}.gz

kind unpacked
    form -
    form *: also edit {}, also result {}

kind unpacked-copy
    form -
    form *: also read {}, also result {}

kind result
    form <write>.gz
    form *: changes

alias gunzip = gzip -d

example gzip -k a => changes, reads a, writes a.gz
example gunzip a.gz => changes, writes a, writes a.gz
example gzip -dc a.gz => read-only, reads a.gz
example gzip -dcf -S v .en => unknown
