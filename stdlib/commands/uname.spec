# Uname names the system.
program uname: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a|--all -s|--kernel-name -n|--nodename -r|--kernel-release -v|--kernel-version -m|--machine -p|--processor
options -i|--hardware-platform -o|--operating-system
operands text...

example uname -sm => read-only
