# cross-env-shell runs shell text with further variables.
program cross-env-shell
unchecked the README of cross-env, from memory
syntax no-options
operands assignment... shell-words

example cross-env-shell A=1 'a | b' => executes, runs a | b
