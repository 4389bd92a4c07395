# Ssh-add hands keys to the SSH agent.
program ssh-add: changes
unchecked ssh-add(1) of OpenSSH 9.2; the program reads no option without an agent
# -A and the --apple options are macOS's.
options -c -D -d -K -k -q -v -X -x -A --apple-use-keychain --apple-load-keychain -E=text -t=text -h=text -H=use -T
options -l -L
options -s=use -e=use -S=use: executes
operands use...
when -l|-L and no -d|-D|-x|-X: not changes, inspects

example ssh-add -s ./x.so => changes, executes
example ssh-add -l => inspects
