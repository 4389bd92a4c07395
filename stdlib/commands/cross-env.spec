# cross-env runs a command with further variables.
program cross-env
unchecked its README, from memory
syntax no-options
operands assignment... command

example cross-env A=1 git push => runs git push
