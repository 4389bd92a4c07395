# Mkdir makes directories.
program mkdir: changes, accept-edits
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -p|--parents -v|--verbose -Z -m|--mode=text --context[=text]
bsd syntax stop-at-operand
operands new-directory...
alias gmkdir = mkdir: unknown

example mkdir -p -m 700 a/b => changes, writes a/b
example mkdir a -m gen/b => changes, writes gen/b
