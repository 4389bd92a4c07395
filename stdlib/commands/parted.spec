# Parted edits a partition table. One line can hold several of its commands.
program parted
checked GNU parted 3.5
syntax abbreviations
options -h|--help -v|--version: help
options -f|--fix: changes
options -l|--list -m|--machine -j|--json -s|--script -a|--align=text
operands text word...
when no 2 operands and no --list: changes, destroys

kind word
    form print|p|free|all|list|devices|unit|s|B|kB|MB|MiB|GB|GiB|TB|%|help|version|quit
    form *: changes, destroys

example parted -s /dev/sdb mklabel gpt => changes, destroys
example parted /dev/sdb unit MiB print => nothing
