# The shells' type says what a name stands for.
program type: read-only
checked GNU bash 5.2.15, zsh 5.9
options -a -f -m -p -P -s -S -t -w
operands text...

example type -a go => read-only
