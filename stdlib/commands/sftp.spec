# Sftp transfers files. Its commands, from its input or a file, can upload and can start a shell.
program sftp: fetches, changes, publishes, executes
checked OpenSSH 9.2p1
options -4 -6 -A -a -C -f -N -p -q -r -v -B=text -b=read -c=text -D=script -F=use -i=use -J=host -l=text -o=setting
options -P=text -R=text -S=script -s=text -X=text
operands server write

kind server
    form sftp://*: also host {}
    form <host>:*|<host>

kind setting any-case
    form *command=<script>|*command<script>|hostname=<host>|proxyjump=<host>|*

example sftp -b batch box => fetches, changes, publishes, executes, reads batch
