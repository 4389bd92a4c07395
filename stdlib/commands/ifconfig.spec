# Ifconfig shows an interface, or with further words changes it.
program ifconfig: read-only
checked net-tools 2.10
options -V|--version -h|--help: help
options -a -l -s -v
operands text text...
when 2 operands: changes

example ifconfig en0 => read-only
example ifconfig en0 down => changes
