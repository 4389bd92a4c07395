# Ptx makes a permuted index. With -G its second operand is its output.
program ptx: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -A|--auto-reference -R|--right-side-refs -f|--ignore-case -r|--references -t|--typeset-mode
options -F|--flag-truncation=text -M|--macro-name=text -S|--sentence-regexp=text -W|--word-regexp=text
options -g|--gap-size=text -w|--width=text
options -O -T --format=text -b|--break-file=read -i|--ignore-file=read -o|--only-file=read -G|--traditional
operands read...
when --traditional: operands read write

example ptx a b => read-only, reads b
example ptx -G a b => changes, writes b
