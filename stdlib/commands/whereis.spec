# Whereis finds programs and their manuals.
program whereis: read-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -b -m -s -f -u -l -B=text -M=text -S=text
options -a -q -g
operands text...

example whereis -b go => read-only
