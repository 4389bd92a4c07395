# W lists the users that are logged in, and what they run.
program w: read-only
checked procps-ng 4.0.2
syntax abbreviations
options --help -V|--version: help
options -h|--no-header -u|--no-current -s|--short -f|--from -o|--old-style -i|--ip-addr
options -n
operands text...

example w -h => read-only
