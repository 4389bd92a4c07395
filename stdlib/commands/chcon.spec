# Chcon sets the security context of files.
program chcon: changes, confines-writes
checked GNU coreutils 9.1
syntax abbreviations
options --help --version: help
options --dereference -h|--no-dereference --no-preserve-root --preserve-root -v|--verbose -H -P -u|--user=text
options -r|--role=text -t|--type=text -l|--range=text --reference=list
options -R|--recursive: recursive
options -L: follows-links
operands text write...
when --reference|--user|--role|--type|--range: operands write...

example chcon -t etc_t a => changes, writes a
