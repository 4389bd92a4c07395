# Host asks DNS servers.
program host: fetches
checked host 9.18.49
options -V: help
options -4 -6 -a -A -C -d -i -l -r -s -T -U -v -w -c=text -m=text -N=text -p=text -R=text -t=text -W=text
operands host host

example host -t mx example.com => fetches
