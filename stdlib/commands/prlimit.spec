# Prlimit runs a command with other limits, or sets those of a process.
program prlimit
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options --noheadings --raw --verbose -o|--output=text -p|--pid=text
options -c|--core[=text] -d|--data[=text] -e|--nice[=text] -f|--fsize[=text] -i|--sigpending[=text] -l|--memlock[=text]
options -m|--rss[=text] -n|--nofile[=text] -q|--msgqueue[=text] -r|--rtprio[=text] -s|--stack[=text] -t|--cpu[=text]
options -u|--nproc[=text] -v|--as[=text] -x|--locks[=text] -y|--rttime[=text]
operands command
when --pid: changes

example prlimit --nofile=64 make => runs make
