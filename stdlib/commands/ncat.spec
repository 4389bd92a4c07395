# Ncat is Nmap's netcat.
program ncat: fetches
checked ncat 7.93
syntax abbreviations
options -h|--help --version: help
options -c|--sh-exec=script -e|--exec=script --lua-exec=code-file -o|--output=write -x|--hex-dump=write
options --proxy=host: diverts
options --allow=text --deny=text --allowfile=read --denyfile=read --ssl-cert=use --ssl-key=use --ssl-trustfile=use
options --ssl-ciphers=text --ssl-servername=text --ssl-alpn=text
options -U|--unixsock: unknown, diverts
options -4 -6 -C|--crlf -l|--listen -k|--keep-open -n|--nodns -t|--telnet -u|--udp --sctp -v|--verbose -z
options --vsock: diverts
options --append-output --send-only --recv-only --no-shutdown --broker --chat --ssl --ssl-verify -g=text -G=text
options -m|--max-conns=text -d|--delay=text -i|--idle-timeout=text -p|--source-port=text -s|--source=text -w|--wait=text
options --proxy-type=text --proxy-auth=text --proxy-dns=text
operands host text
when no -z|--recv-only: publishes

example ncat -c ./x.sh example.com 80 => fetches, publishes, executes, runs ./x.sh
example ncat -z localhost 80 => fetches
