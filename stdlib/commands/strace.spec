# Strace runs a command and prints its system calls, or those of a running process.
program strace: confines-writes
checked strace 6.1
syntax abbreviations
options -h|--help -V|--version: help
options -A|--output-append-mode -c|--summary-only -C|--summary -d|--debug -D -f|--follow-forks -F
options -i|--instruction-pointer -k|--stack-traces -n|--syscall-number -q -r -t -T -v|--no-abbrev
options -w|--summary-wall-clock -x -y -Y -z|--successful-only -Z|--failed-only --output-separately --seccomp-bpf
options -a|--columns=text -b|--detach-on=text -e=text -I|--interruptible=text -O|--summary-syscall-overhead=text
options -p|--attach=text -P|--trace-path=text -s|--string-limit=text -S|--summary-sort-by=text -U|--summary-columns=text
options -X|--const-print-style=text --abbrev=text --fault=text --inject=text --raw=text --read=text --signal=text
options --status=text --trace=text --verbose=text --write=text --decode-pids=text -E|--env=text
options --absolute-timestamps[=text] --daemonize[=text] --decode-fds[=text] --quiet[=text] --relative-timestamps[=text]
options --strings-in-hex[=text] --syscall-times[=text]
options -o|--output=output
options -u|--user=text: elevates
operands command

kind output
    form \|<script>|!<script>
    form <write>

example strace -o '|rm a' ls => executes, runs rm a
example strace -u app ls => elevates, runs ls
example strace -ff -tt -e trace=file -o t.log make => changes, writes t.log, runs make
