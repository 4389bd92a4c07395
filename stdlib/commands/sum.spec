# Sum prints checksums of the oldest kinds.
program sum: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -r -s|--sysv
operands read...

example sum -s a => read-only, reads a
