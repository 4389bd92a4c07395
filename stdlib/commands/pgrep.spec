# Pgrep finds processes.
program pgrep: read-only
checked procps-ng 4.0.2
syntax abbreviations
options -h|--help -V|--version: help
options -l|--list-name -a|--list-full -v|--inverse -w|--lightweight -c|--count -f|--full -i|--ignore-case -n|--newest
options -o|--oldest -x|--exact -L|--logpidfile -A|--ignore-ancestors -d|--delimiter=text -g|--pgroup=text
options -G|--group=text -O|--older=text -P|--parent=text -s|--session=text -t|--terminal=text -u|--euid=text
options -U|--uid=text -r|--runstates=text --cgroup=text --ns=text --nslist=text
options -q -F|--pidfile=read
operands text...

example pgrep -fl node => read-only
example pgrep -F a.pid => read-only, reads a.pid
