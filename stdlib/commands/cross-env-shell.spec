# cross-env-shell runs shell text with further variables.
program cross-env-shell
checked cross-env 10.1.0
syntax no-options
operands assignment... shell-words

example cross-env-shell A=1 'a | b' => executes, runs a | b
