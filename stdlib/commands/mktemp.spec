# Mktemp makes a file or a directory with a new name, by default among the temporary ones.
program mktemp: changes, prints new-file
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -q|--quiet -t
options -d|--directory: prints new-directory
options -u|--dry-run --suffix=text -p=operand-directory --tmpdir[=operand-directory]: prints anything
bsd options -t=text: prints anything
operands write...
when operand: prints anything
when -t and no -p|--tmpdir and no 2 operands: operands text...
when -p|--tmpdir: operands write...=tmp.XXXXXXXXXX

example mktemp -d => changes
example mktemp -p gen => changes, writes gen/tmp.XXXXXXXXXX
example mktemp gen/a.XXXX => changes, writes gen/a.XXXX
example mktemp --tmpdir=gen => changes, writes gen/tmp.XXXXXXXXXX
