# Diff3 compares three files.
program diff3: read-only
checked GNU diffutils 3.8
syntax abbreviations
options --help -v|--version: help
options -A|--show-all -e|--ed -E|--show-overlap -3|--easy-only -x|--overlap-only -X -i -m|--merge -a|--text
options --strip-trailing-cr -T|--initial-tab -L|--label=text
options --diff-program=script
operands read...

example diff3 --diff-program=./x a b c => executes, runs ./x
example diff3 -m a b c => read-only, reads c
