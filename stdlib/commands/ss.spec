# Ss lists sockets.
program ss: read-only
checked iproute2 6.1.0
syntax abbreviations
options -h|--help -V|--version: help
options -D|--diag=write -F|--filter=read -N|--net=text
options -K|--kill: changes
options -n|--numeric -r|--resolve -a|--all -l|--listening -o|--options -e|--extended -m|--memory -p|--processes
options -T|--threads -i|--info --tipcinfo -s|--summary --tos --cgroup -b|--bpf -E|--events -Z|--context -z|--contexts
options -4|--ipv4 -6|--ipv6 -0|--packet -t|--tcp -M|--mptcp -S|--sctp -u|--udp -d|--dccp -w|--raw -x|--unix --tipc
options --vsock --xdp -H|--no-header -O|--oneline --inet-sockopt -f|--family=text -A|--query|--socket=text
operands text...

example ss -tlnp => read-only
example ss -K dport = :80 => changes
