# Unshare runs a command, or else a shell, in new namespaces.
program unshare
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -f|--fork -r|--map-root-user -c|--map-current-user --map-auto --keep-caps --map-user=text --map-group=text
options --map-users=text --map-groups=text --kill-child[=text] --mount-proc[=text] --propagation=text --setgroups=text
options -R|--root=text -S|--setuid=text -G|--setgid=text --monotonic=text --boottime=text
# Only the long spellings can have a value.
options -m -u -i -n -p -U -C -T --mount[=text] --uts[=text] --ipc[=text] --net[=text] --pid[=text] --user[=text]
options --cgroup[=text] --time[=text]
options -w|--wd=directory
operands command
when no operand: input script

example unshare -Ur => executes
example unshare -rn make => runs make
