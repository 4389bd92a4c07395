# Lsblk lists block devices.
program lsblk: read-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options --sysroot=list
options -A|--noempty -D|--discard -J|--json -M|--merge -O|--output-all -P|--pairs -S|--scsi -a|--all -b|--bytes
options -d|--nodeps -f|--fs -i|--ascii -l|--list -m|--perms -n|--noheadings -p|--paths -r|--raw -s|--inverse
options -t|--topology -y|--shell -z|--zoned -E|--dedup=text -I|--include=text -T|--tree[=text] -e|--exclude=text
options -o|--output=text -w|--width=text -x|--sort=text
operands text...

example lsblk -o NAME,SIZE => read-only
