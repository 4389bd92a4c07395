# Ssh runs a command or a shell on another machine.
program ssh: fetches
checked OpenSSH 9.2p1
options -V: help
options -4 -6 -A -a -C -f -G -g -K -k -M -N -n -q -s -T -t -v -X -x -Y -y -B=text -b=text -c=text -E=write
options -D=text: diverts
options -e=text -i=use -l=text -m=text -O=text -o=setting -p=text -Q=text
options -J=hosts -L=text -S=use: diverts
options -R=text -W=host -w=text: publishes
# A configuration file can name a command to connect through.
options -F=use: executes, diverts
options -I=use: executes
operands server remote-command
# Without a command, a shell runs its input. The code hosts have no shell, and only greet.
when no -N|-G|-O|-Q|-W and no operand git@github.com|git@gitlab.com|git@bitbucket.org and no 2 operands: executes, input remote-command

# A setting, as -o takes it.
kind setting any-case
    # A blank may stand for the equals sign.
    form proxycommand=<script>|proxycommand<script>: diverts
    form localcommand=<script>|localcommand<script>
    form knownhostscommand=<script>|knownhostscommand<script>
    form *command*|pkcs11provider*|securitykeyprovider*|xauthlocation*: executes
    form include*: executes, diverts
    form controlpath*|localforward*: diverts
    form hostname=<host>|hostname<host>|proxyjump=<hosts>|proxyjump<hosts>: diverts
    form userknownhostsfile=/dev/null|userknownhostsfile=<write>|userknownhostsfile<write>
    form remoteforward*: publishes
    form addkeystoagent*|addressfamily*|batchmode*|certificatefile*|checkhostip*|ciphers*|compression*|connect*|control*
    form exitonforwardfailure*|forwardagent*|globalknownhostsfile*|gssapi*|hostkeyal*|identit*|ipqos*|kbdinteractive*
    form kexalgorithms*|loglevel*|macs*|numberofpasswordprompts*|passwordauthentication*|port*
    form preferredauthentications*|pubkey*|requesttty*|serveralive*|stricthostkeychecking*|tcpkeepalive*|updatehostkeys*
    form usekeychain*|user=*

# The user's name ends at the last @, whatever it holds.
kind server
    form ssh://*: also host {}
    form */*: unknown, diverts, also host {}
    form <host>

kind hosts
    form <host>,<hosts>|<host>

example ssh box rm -rf a => fetches, destroys, executes
example ssh -NR 80:localhost:3000 box => fetches, publishes
example ssh -i key -o BatchMode=yes box -p 22 uptime => fetches, executes
example ssh -N -o ProxyCommand=./x.sh box => fetches, executes, runs ./x.sh
example ssh -T git@github.com => fetches
