# Pwd prints the working directory.
program pwd: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -L|--logical -P|--physical
operands text...

example pwd -P => read-only
