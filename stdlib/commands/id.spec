# Id prints a user's ids and groups.
program id: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a -Z|--context -g|--group -G|--groups -n|--name -r|--real -u|--user -z|--zero
options -A -F -M -P -p
operands text...

example id -un => read-only
