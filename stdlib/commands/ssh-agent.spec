# Ssh-agent holds keys, for a command or until it is killed.
program ssh-agent: changes
checked OpenSSH 9.2p1
options -c -d -D -k -s -E=text -O=text -P=text -t=text -a=write
operands command

example ssh-agent -t 60 git fetch => changes, runs git fetch
