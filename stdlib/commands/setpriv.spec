# Setpriv runs a command with other privileges.
program setpriv
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -d|--dump --nnp|--no-new-privs --clear-groups --keep-groups --init-groups --reset-env --ambient-caps=text
options --inh-caps=text --bounding-set=text --securebits=text --selinux-label=text --apparmor-profile=text
options --pdeathsig=text
options --ruid=text --euid=text --reuid=text --rgid=text --egid=text --regid=text --groups=text: elevates
operands command

example setpriv --reuid 1000 rm a => elevates, runs rm a
example setpriv --no-new-privs make => runs make
