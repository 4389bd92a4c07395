# Killall signals processes by name.
program killall: changes
checked psmisc 23.6
options --help -V|--version: help
options -e|--exact -I|--ignore-case -g|--process-group -i|--interactive -l|--list -q|--quiet -r|--regexp -v|--verbose
options -w|--wait -s|--signal=text -u|--user=text -n|--ns=text -Z|--context=text
options -y|--younger-than=text -o|--older-than=text -m
options -9|-KILL|-SIGKILL: means --signal=KILL
options -15|-TERM|-SIGTERM: means --signal=TERM
options -NUMBER -SIG* -ABRT -CONT -HUP -INT -QUIT -STOP -TSTP -USR1 -USR2 -WINCH
operands text...

example killall -9 node => changes
