# Mkswap formats a device or a file as swap space.
program mkswap: changes, destroys
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -c|--check -f|--force -q|--quiet --verbose -p|--pagesize=text -L|--label=text -v|--swapversion=text
options -U|--uuid=text --lock[=text]
operands write text

example mkswap /dev/sdb2 => changes, destroys, writes /dev/sdb2
