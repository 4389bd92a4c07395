# Timeout runs a command for a limited time.
program timeout|gtimeout: transparent
checked GNU coreutils 9.11
syntax abbreviations stop-at-operand
options --help --version: help
options -f|--foreground -p|--preserve-status -v|--verbose -k|--kill-after=text -s|--signal=text
operands text command

example timeout -k 5 60 go test -v => runs go test -v
