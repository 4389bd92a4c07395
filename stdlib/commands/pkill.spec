# Pkill signals the processes that it finds.
program pkill: changes
checked procps-ng 4.0.2
syntax abbreviations
options -h|--help -V|--version: help
options -l|--list-name -a|--list-full -v|--inverse -c|--count -f|--full -i|--ignore-case -n|--newest -o|--oldest
options -x|--exact -L|--logpidfile -A|--ignore-ancestors -g|--pgroup=text -G|--group=text -O|--older=text
options -P|--parent=text -s|--session=text -t|--terminal=text -u|--euid=text -U|--uid=text -r|--runstates=text
options --cgroup=text --ns=text --nslist=text
options -e|--echo -I -q|--queue=text --signal=text -F|--pidfile=read
options -9|-KILL|-SIGKILL|-kill: means --signal=KILL
options -15|-TERM|-SIGTERM|-term: means --signal=TERM
options -NUMBER -SIG* -ABRT -CONT -HUP -INT -QUIT -STOP -TSTP -USR1 -USR2 -WINCH
operands text...

example pkill -9 -f node => changes
example pkill -HUP nginx => changes
