# Prints what gzip has compressed.
program zcat|gzcat: read-only
checked gzip 1.12
syntax abbreviations
options -h|--help -V|--version -L|--license: help
options -r|--recursive: recursive
options -c|--stdout|--to-stdout -d|--decompress|--uncompress -f|--force -k|--keep -l|--list -n|--no-name -N|--name
options -q|--quiet -t|--test -v|--verbose --rsyncable --synchronous -1|--fast -2 -3 -4 -5 -6 -7 -8 -9|--best
# It adds the suffix to a name that is not there.
options -S|--suffix=text: unknown
operands read...

example zcat a.gz => read-only, reads a.gz
example zcat -f -S v .en => unknown
