# Sdiff compares two files side by side. With -o it merges them, and can start an editor.
program sdiff: read-only
checked GNU diffutils 3.8
syntax abbreviations
options --help -v|--version: help
options -i|--ignore-case -E|--ignore-tab-expansion -Z|--ignore-trailing-space -b|--ignore-space-change
options -W|--ignore-all-space -B|--ignore-blank-lines --strip-trailing-cr -a|--text -l|--left-column
options -s|--suppress-common-lines -t|--expand-tabs -d|--minimal -H|--speed-large-files -I|--ignore-matching-lines=text
options -w|--width=text --tabsize=text
options -o|--output=write --diff-program=script
operands read-tree...

example sdiff --diff-program=./x a b => executes, runs ./x
example sdiff -s a b => read-only, reads b
example sdiff -o out a b => changes, writes out
