# GnuPG signs, encrypts and keeps keys. Only its common options are listed.
program gpg|gpg2
checked GnuPG 2.2.40
syntax abbreviations stop-at-operand
options -h|--help --version: help
options -a|--armor -v|--verbose -q|--quiet --batch --yes --no --no-tty --with-colons --with-fingerprint --with-keygrip
options --with-subkey-fingerprints --textmode --no-default-keyring --expert -r|--recipient=text
options -R|--hidden-recipient=text -u|--local-user=text --default-key=text --keyid-format=text --cipher-algo=text
options --digest-algo=text --pinentry-mode=text --passphrase=passphrase --passphrase-fd=text --passphrase-file=use
options --status-fd=text --trust-model=text --keyring=use --keyserver=host -o|--output=output
# Its configuration can name programs.
options --homedir=use --options=use: unknown
options --agent-program=script --dirmngr-program=script --photo-viewer=script
options -k|--list-keys|--list-public-keys -K|--list-secret-keys --list-signatures|--list-sigs --check-signatures
options --fingerprint --export --export-ownertrust --export-ssh-key --card-status
options --verify --show-keys --list-packets --print-md --dearmor --enarmor
options -s|--sign --clear-sign|--clearsign -b|--detach-sign -e|--encrypt -c|--symmetric --import: changes
options --import-ownertrust --generate-key|--gen-key --full-generate-key|--full-gen-key: changes
options --quick-generate-key|--quick-gen-key --edit-key --sign-key --lsign-key: changes
options --generate-revocation|--gen-revoke --delete-keys|--delete-key: changes
options --receive-keys|--recv-keys --refresh-keys --search-keys --locate-keys --fetch-keys: fetches, changes
options --send-keys: publishes
options --delete-secret-keys|--delete-secret-key --delete-secret-and-public-keys: changes, destroys
options --export-secret-keys|--export-secret-key --export-secret-subkeys: reveals
options -d|--decrypt: reveals
operands read...
when -k|-K|--list-sigs|--fingerprint|--export|--export-secret-keys|--recv-keys|--send-keys|--edit-key: operands text...

# Gpg takes a next word that starts with a dash for an option.
kind passphrase
    form -*: unknown
    form *

kind output
    form -|<write>

example gpg --export-secret-keys -a me => reveals
example gpg --delete-secret-keys me => changes, destroys
example gpg --send-keys me => publishes
example gpg --agent-program ./x.sh -k => executes
example gpg -o b -c a => changes, reads a, writes b
