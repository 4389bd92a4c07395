# Wipefs lists, or erases, the signatures on a device.
program wipefs: inspects
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -a|--all -b|--backup -f|--force -i|--noheadings -J|--json -n|--no-act -p|--parsable -q|--quiet -o|--offset=text
options -O|--output=text -t|--types=text --lock[=text]
operands list...
when --all|--offset and no --no-act: changes, destroys, operands write...

example wipefs -a /dev/sdb => changes, destroys, writes /dev/sdb
example wipefs -an /dev/sdb => inspects
