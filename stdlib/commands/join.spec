# Join pairs the lines of two files that share a field.
program join: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -i|--ignore-case --check-order --nocheck-order --header -z|--zero-terminated -a=text -e=text -j=text -o=text
options -t=text -v=text -1=text -2=text
operands read...

example join -t , -1 2 a b => read-only, reads a, reads b
