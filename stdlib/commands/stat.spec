# Stat prints what is known of files, without opening them.
program stat: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -L|--dereference -f|--file-system -t|--terse --cached=text -c|--format=text --printf=text
# BSD's own, and the letters that take a format there.
options -F -l -n -q -r -s -x
bsd options -f=text -t=text
operands list...
alias gstat = stat: unknown

example stat -c %s a => read-only, reads a
example stat -f%z a => read-only, reads a
