# These format Go source. A directory stands for the Go files below it.
program gofmt, goimports, gofumpt: builds
checked gofmt 1.26.8
syntax either-dash booleans stop-at-operand
options -h|-help: help
options -d -e -l -s -w -r=text -cpuprofile=write
# Only goimports has the first three, and only gofumpt the last.
options -local=text -srcdir=list -format-only -extra
operands read...
when -w: operands edit...

example gofmt -l . => builds, reads .
example gofmt -s -w a.go => builds, changes, writes a.go
