# Ssh-keygen makes and examines SSH keys.
program ssh-keygen: changes
checked OpenSSH 9.2p1
options -f=edit -q -v -g -h -U -u -p -c -i -A -H -K -k -Q -a=text -b=text -C=text -E=text -m=text -N=text -P=text
options -t=text -Z=text -O=text -I=text -n=text -V=text -z=text -R=text -M=text -Y=text -r=text -s=use
options -l -B -L -y -e -F=text
# These load a library.
options -D=use -w=use: executes
operands read...
when -l|-B|-L|-y|-e|-F and no -p|-c|-i|-A|-H|-K|-k|-R|-M|-Y|-s: not changes, treats -f as use

example ssh-keygen -D ./x.so => changes, executes
example ssh-keygen -t ed25519 -N '' -f key => changes, writes key
example ssh-keygen -lf key => nothing
