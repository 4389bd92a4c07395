# Nproc counts the processors.
program nproc: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options --all --ignore=text
operands text...

example nproc --all => read-only
