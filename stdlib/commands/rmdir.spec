# Rmdir removes empty directories.
program rmdir: changes, accept-edits
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options --ignore-fail-on-non-empty -p|--parents -v|--verbose
operands remove...
alias grmdir = rmdir: unknown

example rmdir -p a/b => changes, writes a/b
