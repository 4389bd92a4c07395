# Pkexec runs a command as another user, or else a shell.
program pkexec: elevates
checked polkit 122
options --help --version: help
options --keep-cwd --disable-internal-agent -u|--user=text
operands command
when no operand: input script

example pkexec --user app rm a => elevates, runs rm a
