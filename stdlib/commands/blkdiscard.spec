# Blkdiscard throws away what a device holds.
program blkdiscard: changes, destroys
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -f|--force -s|--secure -z|--zeroout -v|--verbose -o|--offset=text -l|--length=text -p|--step=text
operands write

example blkdiscard /dev/sdb => changes, destroys, writes /dev/sdb
