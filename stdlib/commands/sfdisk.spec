# Sfdisk edits a partition table from a script.
program sfdisk: changes, destroys
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -v|--version: help
options -d|--dump -J|--json -g|--show-geometry -l|--list -F|--list-free -s|--show-size -T|--list-types -V|--verify
options -A|--activate -r|--reorder --delete --relocate -B|--backup-pt-sectors
# These write only if they are given a value.
options --part-label --part-type --part-uuid --part-attrs --disk-id: unknown
options -n|--no-act: dry-run
options -O|--backup-file=write --move-data[=write]
options -a|--append -b|--backup --bytes --move-use-fsync -f|--force --no-reread --no-tell-kernel -q|--quiet
options -G|--show-pt-geometry -L|--Linux --color[=text] --lock[=text] -N|--partno=text -o|--output=text -w|--wipe=text
options -W|--wipe-partitions=text -X|--label=text -Y|--label-nested=text -u|--unit=text
operands text...
when -d|-J|-g|-l|-F|-s|-T and no -A|-r|-B|--delete|--relocate: dry-run, inspects

example sfdisk --delete /dev/sdb => changes, destroys
example sfdisk -d /dev/sdb => inspects
