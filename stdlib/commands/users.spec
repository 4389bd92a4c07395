# Users lists the users that are logged in, or that a file of logins names.
program users: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
operands read

example users => read-only
