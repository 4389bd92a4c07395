# Tty names the terminal.
program tty: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -s|--silent|--quiet
operands text...

example tty -s => read-only
