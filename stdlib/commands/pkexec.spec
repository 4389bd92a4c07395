# Pkexec runs a command as another user, or else a shell.
program pkexec: elevates
unchecked recalled from the manual of polkit
options --help --version: help
options --keep-cwd --disable-internal-agent -u|--user=text
operands command
when no operand: input script

example pkexec --user app rm a => elevates, runs rm a
