# At has a shell run its input later.
program at, batch
checked at 3.2.5
options -V: help
options -m -M -k -v -b -l -q=text -t=text -u=text -o=text -f=shell-file
options -r -d: changes
# A job starts with a copy of the environment.
options -c: reveals
operands text...
when -l: inspects
when no -l|-r|-d|-c: changes, executes
when no -l|-r|-d|-c|-f: input script

alias atq = at -l
alias atrm = at -r

example at now + 1 hour => changes, executes
example at -c 1 => reveals
example atq => inspects
