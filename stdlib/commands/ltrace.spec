# Ltrace runs a command and prints its calls of libraries.
program ltrace: confines-writes
checked ltrace 0.7.3
options -h|--help -V|--version: help
options -b|--no-signals -c -C|--demangle -f -i -L -r -S -t -T -a|--align=text -A=text -D|--debug=text -e=text
options -l|--library=text -n|--indent=text -p=text -s=text -w=text -x=text -F|--config=read -o|--output=write
options -u=text: elevates
operands command

example ltrace -u app ls => elevates, runs ls
example ltrace -o t.log make => changes, writes t.log, runs make
