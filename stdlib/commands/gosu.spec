# These run a command as the user that they name first.
program gosu, su-exec: elevates
checked gosu 1.14; su-exec rests on general knowledge
syntax stop-at-operand
operands text command

example gosu app rm -r a => elevates, runs rm -r a
