# Pinky lists the users that are logged in. Its long form prints their plan files.
program pinky: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -b -h -p -s -f -w -i -q --lookup
options -l: not read-only
operands text...

example pinky -s => read-only
