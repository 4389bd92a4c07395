# Free prints the use of memory.
program free: read-only
checked procps-ng 4.0.2
syntax abbreviations
options --help -V|--version: help
options -b|--bytes --kilo --mega --giga --tera --peta -k|--kibi -m|--mebi -g|--gibi --tebi --pebi -h|--human --si
options -l|--lohi -t|--total -v|--committed -w|--wide -s|--seconds=text -c|--count=text
options -L|--line
operands text...

example free -h => read-only
