# These print parts of a path, and do not look at the disk.
program basename, dirname: read-only
checked GNU coreutils 9.11
syntax abbreviations stop-at-operand
options --help --version: help
options -a|--multiple -z|--zero -s|--suffix=text
operands text...

example basename a/b.go .go => read-only
