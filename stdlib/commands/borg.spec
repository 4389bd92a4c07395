# Borg keeps backups.
program borg|borgbackup
checked the manual of borgbackup 1.2.4
shared-options -h|--help: help

command delete, prune: publishes, destroys
    options --force --list -s|--stats -a|--glob-archives=text -P|--prefix=text --keep-within=text --keep-last=text
    options -H|--keep-hourly=text -d|--keep-daily=text -w|--keep-weekly=text -m|--keep-monthly=text
    options -y|--keep-yearly=text
    options -n|--dry-run: dry-run
    operands text...

command key export: reveals
    operands text write

example borg prune --keep-daily 7 /backups => publishes, destroys
example borg delete -n /backups::old => nothing
