# Kill signals processes. The shells' builtins and procps's program are read alike.
program kill: changes
checked GNU bash 5.2.15
syntax single-dash stop-at-operand
options --help: help
options -s|-n|--signal=text -l|--list -L|--table
options -9|-KILL|-SIGKILL|-kill: means --signal=KILL
options -15|-TERM|-SIGTERM|-term: means --signal=TERM
options -NUMBER -SIG* -ABRT -CONT -HUP -INT -QUIT -STOP -TSTP -USR1 -USR2 -WINCH
operands text...

example kill -9 123 => changes
example kill -s HUP -- -123 => changes
