# Link gives a file a second name.
program link: changes, links, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
operands read destination

example link a b => changes, reads a, writes b
