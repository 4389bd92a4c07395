# Hostname prints the machine's name, or sets it.
program hostname: read-only
checked hostname 3.23
options -h|--help -V|--version: help
options -a|--alias -A|--all-fqdns -d|--domain -f|--fqdn|--long -i|--ip-address -I|--all-ip-addresses -s|--short
options -y|--yp|--nis
options -b|--boot -F|--file=read: changes
operands text
when operand: changes

example hostname -I => read-only
example hostname box => changes
