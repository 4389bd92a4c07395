# Proxychains runs a command whose connections go through a proxy.
program proxychains|proxychains4
checked proxychains-ng 4.16
options -q -f=use
operands command

example proxychains4 -q make => runs make
