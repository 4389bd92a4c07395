# Realpath resolves paths.
program realpath: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -E|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing -L|--logical -P|--physical -q|--quiet
options -s|--strip|--no-symlinks -z|--zero --relative-to=text --relative-base=text
operands text...

example realpath --relative-to . a => read-only
