# Telnet joins its input and output to a socket.
program telnet: fetches, publishes
checked GNU inetutils 2.4
options -?|--help --usage -V|--version: help
options -n|--trace=write
options -4|--ipv4 -6|--ipv6 -8|--binary -a|--login -c|--no-rc -d|--debug -E|--no-escape -K|--no-login -L|--binary-output
options -r|--rlogin -x|--encrypt -b|--bind=text -e|--escape=text -l|--user=text -k|--realm=text -X|--disable-auth=text
operands host text

example telnet example.com 25 => fetches, publishes
