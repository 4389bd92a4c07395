# Security manages macOS's keychains.
program security
unchecked a model's recall of security(1) on macOS
options -h: help
options -q -v
options -i: reveals, uncertain

command find-generic-password, find-internet-password: inspects
    options -g -w: reveals
    options -a=text -c=text -C=text -d=text -D=text -G=text -j=text -l=text -p=text -P=text -r=text -s=text -t=text
    operands use...

command dump-keychain: inspects
    options -a
    options -d -r: reveals
    options -i: changes
    operands use...

command export: reveals
    options -w -p -k=use -t=text -f=text -P=text -o=write

command find-certificate: inspects
    options -a -m -p -Z -c=text -e=text
    operands use...

command find-identity: inspects
    options -v -p=text -s=text
    operands use...

command show-keychain-info: inspects
    operands use

command list-keychains, default-keychain, login-keychain: inspects
    options -d=text
    options -s: changes
    operands use...

command add-*, set-*, create-*, lock-keychain, unlock-keychain, remove-trusted-cert, authorizationdb: changes
    options -U -A -a=text -s=text -w=text -l=text -p=text -k=use -T=use
    operands use...

command import: changes
    options -A -k=use -t=text -f=text -P=text -T=use
    operands read

command delete-*: changes, destroys
    options -a=text -c=text -l=text -s=text -Z=text
    operands use...

command execute-with-privileges: elevates, executes, uncertain
    syntax no-options
    operands argument...

command help: read-only
    operands text

example security find-generic-password -w -s db => inspects, reveals
example security delete-keychain login.keychain => changes, destroys
example security execute-with-privileges ./x.sh => executes, elevates, unknown
example security find-identity -v -p codesigning => inspects
