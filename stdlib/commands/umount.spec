# Umount detaches a file system.
program umount: changes
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -a|--all -A|--all-targets -c|--no-canonicalize -d|--detach-loop --fake -f|--force -i|--internal-only
options -n|--no-mtab -l|--lazy -R|--recursive -r|--read-only -v|--verbose -q|--quiet -O|--test-opts=text -t|--types=text
options -N|--namespace=text
operands text...

example umount -l /mnt => changes
