# Rev reverses each line.
program rev: read-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -0|--zero
operands read...

example rev a => read-only, reads a
