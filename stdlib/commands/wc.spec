# Wc counts lines, words and bytes.
program wc: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -c|--bytes -m|--chars -l|--lines --debug -L|--max-line-length -w|--words --total=text
options --files0-from=file-list
operands read...
alias gwc = wc: unknown

example wc -l a b => read-only, reads b
example wc --files0-from=names => read-only, reads names
