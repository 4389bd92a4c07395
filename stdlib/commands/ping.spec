# Ping sends echo requests to a host.
program ping, ping6: fetches
checked iputils 20221126
options -h -V: help
options -4 -6 -a -A -b -B -C -D -d -f -L -n -O -o -q -R -U -v -c=text -e=text -F=text -I=text -i=text -l=text -m=text
options -M=text -N=text -p=text -Q=text -s=text -S=text -t=text -T=text -w=text -W=text
operands host...

example ping -c 1 example.com => fetches
