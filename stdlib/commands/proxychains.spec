# Proxychains runs a command whose connections go through a proxy.
program proxychains|proxychains4
unchecked recalled from its usage text
options -q -f=use
operands command

example proxychains4 -q make => runs make
