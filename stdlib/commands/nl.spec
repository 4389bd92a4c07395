# Nl numbers lines.
program nl: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -p|--no-renumber -b|--body-numbering=text -d|--section-delimiter=text -f|--footer-numbering=text
options -h|--header-numbering=text -i|--line-increment=text -l|--join-blank-lines=text -n|--number-format=text
options -s|--number-separator=text -v|--starting-line-number=text -w|--number-width=text
operands read...
alias gnl = nl: unknown

example nl -ba -w 3 a => read-only, reads a
