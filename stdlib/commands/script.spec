# Script records a terminal in a file. BSD's takes a command after the file.
program script: changes
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -a|--append -e|--return -f|--flush --force -q|--quiet -m|--logging-format=text -E|--echo=text
options -o|--output-limit=text
options -c|--command=script -I|--log-in=write -O|--log-out=write -B|--log-io=write -T|--log-timing=write
options -t|--timing[=write]
# BSD's own.
options -d -F -k -r
bsd options -t=text
operands write=typescript command
when no --command and no 2 operands: input script

example script -qc 'rm a' /dev/null => changes, executes, runs rm a
example script -q /dev/null rm a => changes, runs rm a
