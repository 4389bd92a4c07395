# Ip shows and changes the network's settings.
program ip
checked iproute2 6.1.0
syntax either-dash
options -V|-Version -help: help
options -4 -6 -0 -br|-brief -c|-color[=text] -d|-details -j|-json -o|-oneline -p|-pretty -s|-stats|-statistics -h|-human
options -r|-resolve -t|-timestamp -ts -N|-Numeric -iec -a|-all -force -f|-family=text -n|-netns=text
options -b|-batch=read: changes, uncertain

command address|addr|a: read-only
command address show|s|sh|list|ls|lst: read-only
    operands text...

command address add|a, change, replace, delete|del|d, flush: changes
    operands text...

command link|l: read-only
command link show|sh|list|ls|lst: read-only
    operands text...

# Here s means set.
command link set|s, add, delete|del, change, replace: changes
    operands text...

command route|ro|r: read-only
command route show|s|sh|list|ls|lst, get|g: read-only
    operands text...

command route add|a, append, change, replace, delete|del|d, flush, restore: changes
    operands text...

command neighbor|neighbour|neigh|n, rule, maddress|maddr, tunnel, tuntap, nexthop: read-only
command neighbor show|list|ls: read-only
    operands text...

command neighbor add, change, replace, delete|del, flush: changes
    operands text...

command monitor: read-only
command netns: read-only
command netns list|ls|show, identify, pids: read-only
    operands text

command netns add, attach, set, delete|del: changes
    operands text...

command netns exec
    syntax no-options
    operands text command
    when -all: uncertain

command vrf exec
    syntax no-options
    operands text command

command xfrm: changes, reveals
    operands text...

example ip xfrm state => changes, reveals
example ip -br a => read-only
example ip a s eth0 => read-only
example ip l s eth0 down => changes
example ip netns exec a rm -f b => runs rm -f b
