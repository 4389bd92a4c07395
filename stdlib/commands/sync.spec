# Sync writes what is cached to the disk.
program sync: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -d|--data -f|--file-system
operands use...

example sync => read-only
