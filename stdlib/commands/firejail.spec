# Firejail runs a command, or else a shell, in a sandbox. It has hundreds of options, whose values are attached.
program firejail
unchecked recalled from its manual
options --help --version: help
options --*=text --output[=write] --output-stderr[=write]
# These copy files into and out of a running sandbox, or hand the command to a shell.
options --get[=text] --put[=text] --cat[=text] -c: uncertain
operands command
when no operand: input script

example firejail => executes
example firejail --net=none --private make => runs make
