# Sftp transfers files. Its commands, from its input or a file, can upload and can start a shell.
program sftp: fetches, changes, publishes, executes
checked OpenSSH 9.2p1
options -4 -6 -A -a -C -f -N -p -q -r -v -B=text -b=read -c=text -i=use -l=text -o=setting
options -D=script -F=use -J=host: diverts
options -P=text -R=text -s=text -X=text
options -S=script: diverts
operands server write

kind server
    form sftp://*: also host {}
    form <host>:*|<host>

kind setting any-case
    form *command=<script>|*command<script>|hostname=<host>|proxyjump=<host>|*: diverts

example sftp -b batch box => fetches, changes, publishes, executes, reads batch
