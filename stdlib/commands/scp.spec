# Scp copies files between machines.
program scp
checked OpenSSH 9.2p1
syntax stop-at-operand
options -3 -4 -6 -A -B -C -O -p -q -R -s -T -v -c=text -i=use -l=text -o=setting -P=text -X=text
options -J=hosts -S=script: diverts
options -D=script: diverts
options -r: recursive, follows-links
# A configuration file can name a command to connect through.
options -F=use: executes, diverts
operands source... subject

# A colon before the first slash makes a path remote.
kind source
    form /*|./*|../*: also read {}
    form scp://*: fetches, also host {}
    form */*:*: also read {}, also remote-source {}
    form *:*: also remote-source {}
    form <read>

kind remote-source
    form <host>:*: fetches

kind subject
    form /*|./*|../*: also destination {}
    form scp://*: publishes, also host {}
    form */*:*: also destination {}, also remote-target {}
    form *:*: also remote-target {}
    form <destination>

kind remote-target
    form <host>:*: publishes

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

kind hosts
    form <host>,<hosts>|<host>

example scp .env box: => publishes, reads .env
example scp -S ./x.sh a box: => publishes, executes, runs ./x.sh
example scp -P 22 -i key box:/a/b c => fetches, changes, writes c
