# Split cuts a file into pieces, whose names start with a prefix.
program split: changes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -d -x -e|--elide-empty-files -u|--unbuffered --verbose -a|--suffix-length=text --additional-suffix=text
options -b|--bytes=text -C|--line-bytes=text --numeric-suffixes[=text] --hex-suffixes[=text] -l|--lines=text
options -n|--number=text -t|--separator=text
options -NUMBER --filter=script -p=text
operands read prefix=x

kind prefix
    form *: also write {}aa

example split --filter='touch c' a => changes, executes, runs touch c
example split -l1 a gen/p => changes, reads a, writes gen/paa
