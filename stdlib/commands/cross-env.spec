# cross-env runs a command with further variables.
program cross-env
checked cross-env 10.1.0
syntax no-options
operands assignment... command

example cross-env A=1 git push => runs git push
