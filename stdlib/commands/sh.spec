# The Bourne shells that take their options as bash does. Sh may be any of them.
program sh, bash, rbash, dash, ash
checked GNU bash 5.2.15
# -c takes no value: it makes the first operand a script. -o takes the next word while its cluster goes on.
syntax plus-options detached-values stop-at-operand
options --help --version: help
options -a -b -c -e -f -h -i -k -l|--login|-login -m -n -p -q -r|--restricted -t -u -v|--verbose -x -B -C -D -E -H -I -P
options -T -V -o=setting -O=setting
options --debug --debugger --dump-po-strings --dump-strings --noediting --noprofile --norc --posix --pretty-print
options --rcfile|--init-file=shell-file
options -s: input script
# Bash takes these for long options at the start of the line, and for clusters later.
options -noediting -noprofile -norc -posix -restricted -verbose -rcfile|-init-file=shell-file: uncertain
operands shell-file argument...
when no operand and no -c: input script
when -s: operands argument...
when -c: operands script argument...
# A lone "-" ends the options, and a lone "+" is skipped.
when operand - and no -s: operands text shell-file argument..., input script
when operand - and -c: operands text script argument...
when operand +: uncertain

kind setting
    form -*|+*: uncertain
    form *

example bash -c 'rm a' => executes, runs rm a
example bash -euo pipefail -c 'rm a' => executes, runs rm a
example sh -co errexit 'rm a' => executes, runs rm a
example bash +x -c - 'rm a' => executes, runs rm a
example bash x.sh -c a => executes, reads x.sh
example sh => executes
example bash --version => read-only
