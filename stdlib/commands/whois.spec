# Whois asks registries about a domain or an address.
program whois: fetches
checked whois 5.5.17
options --help --version: help
options -h|--host=host -q=text
options -I -H --verbose --no-recursion -l -L -m -M -c -x -b -B -G -d -K -r -R -a -p|--port=text -i=text -T=text -s=text
options -g=text -t=text -v=text
operands host...

example whois example.com => fetches
