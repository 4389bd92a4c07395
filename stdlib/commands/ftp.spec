# Ftp transfers files. Its input can upload, and can start a shell.
program ftp: fetches, changes
checked tnftp 20210827
options -4 -6 -A -a -d -e -f -g -i -n -p -R -t -V -v -N=use -o=write -P=text -q=text -r=text -s=text -T=text -x=text
options -u=host: publishes
operands host...
when -u: operands read...
when no -u and no operand *://*: publishes, input code

example ftp example.com => fetches, changes, publishes, executes
example ftp -o a ftp://example.com/a => fetches, changes, writes a
