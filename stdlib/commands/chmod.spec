# Chmod sets permissions.
program chmod: changes, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -c|--changes -f|--silent|--quiet -v|--verbose --dereference -h|--no-dereference --no-preserve-root
options --preserve-root -H -P
options -R|--recursive: recursive
options -L: follows-links
options --reference=list
# A mode may start with a dash. So does BSD's -N, which takes none.
options -r -w -x -X -s -t -u -g -o -a -N -NUMBER
operands text write...
when --reference|-r|-w|-x|-X|-s|-t|-u|-g|-o|-a|-N|-NUMBER: operands write...
alias gchmod = chmod: unknown

example chmod -R 755 dist => changes, writes dist
example chmod -x a => changes, writes a
example chmod -022 a => changes, writes a
