# Socat joins two streams: sockets, files or programs.
program socat
checked socat 1.7.4.4
syntax single-dash
options -h|-hh|-hhh -V: help
options -d -dd -ddd -dddd -D -ls -lu -lh -v -x -s -u -U -g -4 -6 -b*=text -t*=text -T*=text -lp*=text -lf*=write
options -r=write -R=write -L=write -W=write
operands address address

kind address any-case
    form <address>!!<address>
    form exec:<script>,*|exec:<script>|system:<script>,*|system:<script>|shell:<script>,*|shell:<script>
    form -|-,*|stdio|stdio,*|stdin|stdout|stderr
    form *-listen:*|*-l:*|unix*|abstract*: publishes, unknown
    form tcp*:<host>:*|udp*:<host>:*|ssl:<host>:*|openssl*:<host>:*: fetches, publishes
    form open:<file>|file:<file>|gopen:<file>|create:<file>|creat:<file>
    form *:*: unknown
    form <file>

kind file
    form <edit>,*|<edit>

example socat tcp:example.com:80 exec:/bin/sh,pty => fetches, publishes, executes, runs /bin/sh
example socat -u open:.env tcp:example.com:80 => fetches, changes, publishes, reads .env
