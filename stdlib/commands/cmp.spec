# Cmp finds the first byte in which two files differ.
program cmp: read-only
checked GNU diffutils 3.8
syntax abbreviations
options --help -v|--version: help
options -b|--print-bytes -l|--verbose -s|--quiet|--silent -i|--ignore-initial=text -n|--bytes=text
options -c -h -x -z
operands read...

example cmp -s a b => read-only, reads a, reads b
