# Bash's help describes its builtins.
program help: read-only
checked GNU bash 5.2.15
options -d -m -s
operands text...

example help -s read => read-only
