# Bash's bind sets what keys do.
program bind
checked GNU bash 5.2.15
options -l -p -P -s -S -v -V -X -m=text -q=text -r=text -u=text -f=read
options -x=text: uncertain
operands text...

example bind -x a:b => unknown
