# staticcheck finds faults in Go packages. It loads them with the go command.
program staticcheck: builds
checked staticcheck 2026.1
syntax either-dash booleans stop-at-operand
options -h|-help -version -list-checks -explain=text: help
options -show-ignored -tests -checks=text -fail=text -f=text -go=text -tags=text
# A matrix, read from standard input, sets the environment and the flags of the go command.
options -matrix: executes
operands argument...

example staticcheck -checks all ./... => builds
example staticcheck -matrix ./... => builds, executes
