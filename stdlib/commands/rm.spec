# Rm removes files. Whether that destroys anything depends on which they are.
program rm: changes, accept-edits
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -f|--force -i -I --one-file-system --no-preserve-root -d|--dir -v|--verbose --interactive[=text]
options --preserve-root[=text]
options -r|-R|--recursive: recursive
# BSD's own.
options -P -W -x
operands remove...
alias grm = rm: unknown

example rm dist -rf => changes, writes dist
example rm -- -rf => changes, writes -rf
