# Flock runs a command while it holds a lock on a file, which it makes if need be.
program flock: exact-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -s|--shared -u|--unlock -o|--close -F|--no-fork --verbose -E|--conflict-exit-code=text
options -x|-e|--exclusive -n|--nonblock|--nonblocking|--nb -w|--timeout|--wait=text -c|--command=script
operands write command

example flock a.lock -c 'rm a' => changes, executes, runs rm a
example flock -w 5 a.lock make -j4 => changes, writes a.lock, runs make -j4
