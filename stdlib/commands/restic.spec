# Restic keeps backups.
program restic
checked restic 0.18.1
syntax booleans short-equals
shared-options -h|--help: help
shared-options -r|--repo=repository -p|--password-file=use --password-command=script --json -q|--quiet --no-cache
shared-options -v|--verbose --no-lock --host=text --tag=text --path=text

kind repository
    form *:*: fetches, diverts
    form <use>

command snapshots, stats, ls, list, find, diff: inspects
    operands text...

command cat: reveals
    operands text...

command backup: publishes
    operands read-tree...

command forget, prune: publishes, destroys
    options --prune -l|--keep-last=text -H|--keep-hourly=text -d|--keep-daily=text -w|--keep-weekly=text
    options -m|--keep-monthly=text -y|--keep-yearly=text --keep-within=text --keep-tag=text --unsafe-allow-remove-all
    options -n|--dry-run: dry-run
    operands text...

example restic forget --keep-last 1 --prune => publishes, destroys
example restic forget -n -l 1 => nothing
example restic snapshots => inspects
