# Eval joins its words and runs them in the current shell.
program eval
checked GNU bash 5.2.15
operands shell-words

example eval rm -r a => executes, runs rm -r a
