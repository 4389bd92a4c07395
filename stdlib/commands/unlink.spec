# Unlink removes one file.
program unlink: changes, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
operands remove...
alias gunlink = unlink: unknown

example unlink a => changes, writes a
