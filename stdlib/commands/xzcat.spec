# Prints what xz has compressed.
program xzcat: read-only
checked xz 5.4.1
syntax abbreviations
options -h|--help -H|--long-help -V|--version: help
options -c|--stdout|--to-stdout -d|--decompress|--uncompress -f|--force -k|--keep -l|--list -t|--test -q|--quiet
options -v|--verbose -e|--extreme -0 -1 -2 -3 -4 -5 -6 -7 -8 -9 --fast --best -Q|--no-warn --robot --single-stream
options --no-sparse --ignore-check --no-adjust -T|--threads=text -F|--format=text -C|--check=text
options -M|--memlimit|--memory=text --block-size=text -S|--suffix=text --lzma2[=text] --x86[=text] -z|--compress
options --files[=file-list] --files0[=file-list]
operands read...

example xzcat a.xz => read-only, reads a.xz
