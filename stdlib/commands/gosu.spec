# These run a command as the user that they name first.
program gosu, su-exec: elevates
unchecked recalled from their usage texts
syntax stop-at-operand
operands text command

example gosu app rm -r a => elevates, runs rm -r a
