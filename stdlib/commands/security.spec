# Security manages macOS's keychains.
program security
unchecked security(1) of macOS, and Apple's SecurityTool/macOS/security.c as darlinghq/darling-security keeps it
options -h: help
options -q -v
# These read further commands from the input.
options -i -p=text: reveals, uncertain

set password
    options -a=text -c=text -C=text -d=text -D=text -G=text -j=text -l=text -p=text -P=text -r=text -s=text -t=text

set key
    options -a=text -c=text -D=text -j=text -l=text -t=text -d -e -r -s -u -v -w

command find-generic-password, find-internet-password: inspects
    use password
    options -g -w: reveals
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

command get-identity-preference: inspects
    options -c -p -Z -s=text -u=text
    operands use...

command show-keychain-info: inspects
    operands use

command dump-trust-settings: inspects
    options -d -s

command list-smartcards: inspects

command find-key, export-smartcard: not read-only
    use key
    operands use...

command list-keychains, default-keychain, login-keychain: inspects
    options -d=text
    options -s: changes
    operands use...

command add-generic-password, add-internet-password: changes
    use password
    options -A -U -w=text -X=text -T=use
    operands use

command add-certificates, add-trusted-cert, remove-trusted-cert, trust-settings-import: changes
    options -d -D -a=use -e=text -k=use -p=text -r=text -s=text -u=text -i=read -o=write
    operands read...

command trust-settings-export: changes
    options -d -s
    operands write

command create-keychain, lock-keychain, unlock-keychain, set-keychain-settings, set-keychain-password: changes
    options -a -l -P -u -o=text -p=text -t=text
    operands use...

command set-key-partition-list: changes
    use key
    options -k=text -S=text
    operands use

command set-*, create-*, install-mds, user-trust-settings-enable, smartcards, authorizationdb: changes
    operands argument...

command import: changes
    options -A -w -x -k=use -t=text -f=text -P=text -T=use
    operands read

# Decoding uses the keychain's private keys.
command cms: not read-only
    options -C -D -E -S -n -v -k=use -c=read -i=read -o=write

command delete-certificate, delete-identity: changes, destroys
    options -t -c=text -Z=text
    operands use...

command delete-*: changes, destroys
    use password
    operands use...

command execute-with-privileges: elevates, executes, uncertain
    syntax no-options
    operands argument...

command help, error: read-only
    operands text...

# The start of a name stands for the first command that fits it.
command f*, du*, ex*: reveals, unknown
command del*: changes, destroys, unknown

example security find-generic-password -w -s db => inspects, reveals
example security delete-keychain login.keychain => changes, destroys
example security execute-with-privileges ./x.sh => executes, elevates, unknown
example security find-identity -v -p codesigning => inspects
example security find-gen -w -s db => reveals, unknown
example security -p x => reveals, unknown
example security cms -D -i a.mobileprovision => reads a.mobileprovision
example security set-key-partition-list -S apple: -s -k pw b.keychain => changes
