# Sed edits streams, or files in place.
program sed|gsed: read-only, accept-edits
checked GNU sed 4.10
syntax abbreviations
bsd syntax stop-at-operand
analyser sed
options --help --version: help
options -n|--quiet|--silent --debug --follow-symlinks --posix -E|-r|--regexp-extended -s|--separate --sandbox
options -u|--unbuffered -e|--expression=text -i|--in-place[=text] -l|--line-length=text
options -b|--binary -z|--null-data|--zero-terminated
options -f|--file=read: unknown
# BSD's own. Its -i takes the next word, which the analyser allows for.
options -a -H
options -I[=text]: means --in-place
bsd options -l
operands text read...
when --in-place: operands text edit...
when --expression|--file: operands read...
when --expression|--file and --in-place: operands edit...

example sed -n '1e touch c' a => executes, runs touch c
example sed -n 1,5p a => read-only, reads a
example sed -l 40 -n l a => read-only, reads a
example sed -n 'r b' a => read-only, reads b
example sed -i.bak s/a/b/ a => changes, writes a, writes a.bak
example sed -i '' -e s/a/b/ a => changes, writes a
example sed --in-pl p a => changes, writes a
example sed -f x.sed a => unknown, reads x.sed
example sed w/tmp/x -e p a => changes, writes /tmp/x
