# Uuidgen prints a new identifier.
program uuidgen: read-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -r|--random -m|--md5 -s|--sha1 -x|--hex -n|--namespace=text -N|--name=text
# It keeps the state of its clock in a file.
options -t|--time: changes

example uuidgen -r => read-only
