# Mv moves files, with all below them.
program mv: changes, accept-edits, recursive
checked GNU coreutils 9.11
syntax abbreviations
bsd syntax stop-at-operand
options --help --version: help
options -b --debug -f|--force -i|--interactive -n|--no-clobber --no-copy --strip-trailing-slashes
options -T|--no-target-directory -u -v|--verbose -Z|--context --backup[=text] --update[=text]
options -t|--target-directory=destination
# A suffix can lead out of the destination, and an exchange writes to the source too.
options -S|--suffix=text --exchange: not read-only
# BSD's own.
options -h
operands move... destination
when --no-target-directory: operands move... write
when --target-directory: operands move...
alias gmv = mv: unknown

example mv a b dir => changes, writes a, writes dir
example mv -T a b => changes, writes b
example mv --exchange a b => changes, writes a, writes b
