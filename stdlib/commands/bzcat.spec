# Prints what bzip2 has compressed.
program bzcat: read-only
checked bzip2 1.0.8
syntax abbreviations
options -h|--help: help
options -c|--stdout -d|--decompress -f|--force -k|--keep -t|--test -q|--quiet -v|--verbose -s|--small -1|--fast -2 -3 -4
options -5 -6 -7 -8 -9|--best -L|--license -V|--version
operands read...

example bzcat a.bz2 => read-only, reads a.bz2
