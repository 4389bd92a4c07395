# Strings prints the text in binary files.
program strings: read-only
checked GNU binutils 2.40
syntax abbreviations
options -h|--help -v|-V|--version: help
options -a|--all -d|--data -f|--print-file-name -w|--include-all-whitespace -o -NUMBER
options -n|--bytes=value -t|--radix=value -T|--target=value -e|--encoding=value -U|--unicode=value
options -s|--output-separator=value
operands file...

# Any word that starts with @ names a file of further arguments.
kind file
    form @<read>: unknown
    form <read>

kind value
    form @<read>: unknown
    form *

example strings -n 8 a => read-only, reads a
example strings @args => unknown, reads args
