# Nsenter runs a command, or else a shell, in the namespaces of another process.
program nsenter
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -a|--all --preserve-credentials -F|--no-fork -Z|--follow-context -t|--target=text -m|--mount[=text]
options -u|--uts[=text] -i|--ipc[=text] -n|--net[=text] -p|--pid[=text] -C|--cgroup[=text] -U|--user[=text]
options -T|--time[=text] -r|--root[=text] -w|--wd[=text]
options -S|--setuid=text -G|--setgid=text: elevates
operands command
when no operand: input script

example nsenter -t 1 -S 0 rm a => elevates, runs rm a
example nsenter -t 1 -m => executes
