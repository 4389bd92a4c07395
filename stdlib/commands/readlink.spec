# Readlink prints where links lead.
program readlink: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -f|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing -n|--no-newline -q|--quiet -s|--silent
options -v|--verbose -z|--zero
operands text...

example readlink -f a => read-only
