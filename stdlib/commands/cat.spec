# Cat prints files.
program cat: read-only, prints input
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -s|--squeeze-blank -u
options -l
options -A|--show-all -b|--number-nonblank -e -E|--show-ends -n|--number -t -T|--show-tabs: prints anything
options -v|--show-nonprinting: prints anything
operands read...
alias gcat = cat: unknown

example cat -n a.txt - => read-only, reads a.txt
example cat --no-such-option a.txt => unknown, reads a.txt
