# Fmt fills paragraphs.
program fmt: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -c|--crown-margin -s|--split-only -t|--tagged-paragraph -u|--uniform-spacing -p|--prefix=text -w|--width=text
options -g|--goal=text
options -NUMBER
# BSD's own, and the letters that it reads in another way.
options -m -n -d=text -l=text
bsd options -p -t=text
operands read...

example fmt -w 72 a => read-only, reads a
example fmt -p a => read-only, reads a
