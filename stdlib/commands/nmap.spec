# Nmap scans hosts. Only its common options are listed.
program nmap: fetches
checked nmap 7.93
syntax either-dash
options -h|-help -V|-version: help
options -sS -sT -sU -sV -sn -sL -sA -sP -Pn -n -R -F -r -O -6 -v -vv -d -open -reason -traceroute -T*=text -p*=text
options -p=text -top-ports=text -exclude=text -host-timeout=text -max-retries=text -min-rate=text -max-rate=text -e=text
options -oN=output -oX=output -oG=output -oA=write -excludefile=read
options -A -sC
options -script=text -script-args=text -datadir=use: executes
options -iL=read: unknown
operands host...

kind output
    form -|<write>

example nmap --script ./x.nse localhost => fetches, executes
example nmap -sT -p 80,443 -oN a localhost => fetches, changes, writes a
