# Firejail runs a command, or else a shell, in a sandbox. It has hundreds of options, whose values are attached.
program firejail
unchecked firejail(1) of version 0.9.72
options --help --version: help
options --*=text --output[=write] --output-stderr[=write] --trace[=write] --build[=write] --env[=assignment]
# These copy files into and out of a running sandbox, or hand the command to a shell.
options --get[=text] --put[=text] --cat[=text] -c: uncertain
operands command
when no operand: input script

example firejail => executes
example firejail --net=none --private make => runs make
example firejail --trace=a.log make => changes, writes a.log, runs make
