# Top shows the busiest processes. Its input can tell it to kill one, but not in batch mode or macOS's logging mode.
program top
checked procps-ng 4.0.2
options -h|--help -V|--version: help
options -b|--batch-mode -l=text: read-only
options -c|--cmdline-toggle -H|--threads-show -i|--idle-toggle -S|--accum-time-toggle -s|--secure-mode
options -1|--single-cpu-toggle -O|--list-fields -w|--width[=text]
options -d|--delay=text -E|--scale-summary-mem=text -e|--scale-task-mem=text -n|--iterations=text
options -o|--sort-override=text -p|--pid=text -U|--filter-any-user=text -u|--filter-only-euser=text
options -F -R -ncols=text -pid=text -stats=text -user=text
operands text...

example top -bn1 => read-only
example top -l 1 -s 0 -stats pid,cpu => read-only
example top => nothing
