# Netstat lists sockets, routes and interfaces.
program netstat: read-only
checked net-tools 2.10
options -h|--help -V|--version: help
options -t|--tcp -u|--udp -U|--udplite -S|--sctp -w|--raw -x|--unix -4 -6 --inet --inet6 --protocol=text
# BSD's version takes some of these with a value, which is harmless as an operand.
options -A=text -b -B -d -f -I[=text] -L -m -q -R
bsd options -A
options -z: changes
options -r|--route -i|--interfaces -g|--groups -s|--statistics -M|--masquerade -v|--verbose -W|--wide -n|--numeric
options --numeric-hosts --numeric-ports --numeric-users -N|--symbolic -e|--extend -p|--programs -o|--timers
options -c|--continuous -l|--listening -a|--all -F|--fib -C|--cache -Z|--context
operands text...

example netstat -tulpn => read-only
example netstat -an -f inet -p tcp => read-only
