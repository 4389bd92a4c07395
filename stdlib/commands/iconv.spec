# Iconv converts text between encodings.
program iconv: read-only
checked GNU libc 2.36
syntax abbreviations
options -?|--help --usage -V|--version: help
options -l|--list -c -s|--silent --verbose
options -f|--from-code=encoding -t|--to-code=encoding -o|--output=write
operands read...

# With a slash it can be the file of a character map.
kind encoding any-case
    form *//translit|*//ignore
    form */*: also read {}
    form *

example iconv -f latin1 -t ascii//TRANSLIT a => read-only, reads a
example iconv -t utf-8 -o b a => changes, writes b
