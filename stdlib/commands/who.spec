# Who lists the users that are logged in.
program who: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a|--all -b|--boot -d|--dead -H|--heading -l|--login --lookup -m -p|--process -q|--count -r|--runlevel
options -s|--short -t|--time -T|-w|--mesg -u|--users --message --writable
# A lone operand is a file of logins.
operands read
when 2 operands: operands text text

example who am i => read-only
