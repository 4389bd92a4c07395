# Scp copies files between machines.
program scp
checked OpenSSH 9.2p1
syntax stop-at-operand
options -3 -4 -6 -A -B -C -O -p -q -R -s -T -v -c=text -i=use -J=hosts -l=text -o=setting -P=text -X=text -S=script
options -D=script
options -r: recursive, follows-links
# A configuration file can name a command to connect through.
options -F=use: executes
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
    form proxycommand=<script>|proxycommand<script>|localcommand=<script>|localcommand<script>
    form knownhostscommand=<script>|knownhostscommand<script>
    form *command*|pkcs11provider*|securitykeyprovider*|xauthlocation*|include*: executes
    form hostname=<host>|hostname<host>|proxyjump=<hosts>|proxyjump<hosts>
    form userknownhostsfile=/dev/null|userknownhostsfile=<write>|userknownhostsfile<write>
    form remoteforward*: publishes
    form addkeystoagent*|addressfamily*|batchmode*|certificatefile*|checkhostip*|ciphers*|compression*|connect*|control*
    form exitonforwardfailure*|forwardagent*|globalknownhostsfile*|gssapi*|hostkeyal*|identit*|ipqos*|kbdinteractive*
    form kexalgorithms*|localforward*|loglevel*|macs*|numberofpasswordprompts*|passwordauthentication*|port*
    form preferredauthentications*|pubkey*|requesttty*|serveralive*|stricthostkeychecking*|tcpkeepalive*|updatehostkeys*
    form usekeychain*|user=*

kind hosts
    form <host>,<hosts>|<host>

example scp .env box: => publishes, reads .env
example scp -S ./x.sh a box: => publishes, executes, runs ./x.sh
example scp -P 22 -i key box:/a/b c => fetches, changes, writes c
