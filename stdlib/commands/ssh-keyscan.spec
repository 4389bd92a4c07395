# Ssh-keyscan asks hosts for their public keys.
program ssh-keyscan: fetches
checked OpenSSH 9.2p1
options -4 -6 -c -D -H -v -p=text -T=text -t=text
options -f=read: unknown
operands host...

example ssh-keyscan -t ed25519 example.com => fetches
