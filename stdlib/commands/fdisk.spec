# Fdisk edits a partition table, as its input says.
program fdisk
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
# BSD's version writes with these, and has no -l.
bsd options -i -u -e: changes, destroys
options -B|--protect-boot -l|--list -x|--list-details -n|--noauto-pt -s|--getsz --bytes -b|--sector-size=text
options -c|--compatibility[=text] -L|--color[=text] -o|--output=text -t|--type=text -u|--units[=text] --lock[=text]
options -w|--wipe=text -W|--wipe-partitions=text -C|--cylinders=text -H|--heads=text -S|--sectors=text
operands list...
when -l|-x|-s: inspects
when no -l|-x|-s: changes, destroys, operands write

example fdisk /dev/sdb => changes, destroys, writes /dev/sdb
example fdisk -l => inspects
