# Truncate sets the size of files.
program truncate: changes, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -c|--no-create -o|--io-blocks
options -r|--reference=list -s|--size=size
operands write...

# These can only cut a file short.
kind size
    form 0|-*|\<*|/*: destroys
    form *

alias gtruncate = truncate: unknown

example truncate -s 0 app.log => changes, destroys, writes app.log
example truncate -s 1G disk.img => changes, writes disk.img
