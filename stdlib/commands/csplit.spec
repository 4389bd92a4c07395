# Csplit cuts a file into pieces at patterns.
program csplit: changes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -k|--keep-files --suppress-matched -s|--quiet|--silent -z|--elide-empty-files -b|--suffix-format=text
options -n|--digits=text
options -f|--prefix=prefix
operands read text...
when no --prefix: also write xx00

kind prefix
    form *: also write {}00

example csplit -f gen/p a /x/ => changes, reads a, writes gen/p00
