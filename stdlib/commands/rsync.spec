# Rsync copies trees, here or between machines.
program rsync
checked rsync 3.5.0
syntax negations
options -V|--version --help: help
options -a|--archive: implies --recursive
options -r|--recursive: recursive
options -L|--copy-links -k|--copy-dirlinks --copy-unsafe-links: follows-links
options -n|--dry-run: dry-run
options --delete --delete-missing-args --write-devices: destroys
options --del --delete-before --delete-during --delete-delay --delete-after --delete-excluded: implies --delete
options --remove-source-files: changes
options -e|--rsh=remote-shell --exclude=excluded --exclude-from=read --include-from=read --files-from=file-list
options -f|--filter=filter --password-file=use --early-input=read --read-batch=read --log-file=write --write-batch=write
options --only-write-batch=write --backup-dir=write --partial-dir=write -T|--temp-dir=write --compare-dest=list
options --copy-dest=read-tree --link-dest=read-tree
options --rsync-path=text: executes
options --copy-as=text: elevates
options -M|--remote-option=text: unknown
options --verbose|-v --quiet|-q --no-motd --checksum|-c --inc-recursive|--i-r --no-inc-recursive --no-i-r --relative|-R
options --no-implied-dirs --backup|-b --update|-u --inplace --append --append-verify --dirs|-d --old-dirs --old-d
options --mkpath --links|-l --safe-links --insecure-links --munge-links --keep-dirlinks|-K --hard-links|-H --perms|-p
options --executability|-E --acls|-A --xattrs|-X --owner|-o --group|-g --devices --copy-devices --specials --drop-D -D
options --times|-t --atimes|-U --open-noatime --crtimes|-N --omit-dir-times|-O --omit-link-times|-J --super --fake-super
options --sparse|-S --preallocate --whole-file|-W --no-whole-file|--no-W --one-file-system|-x --existing
options --ignore-non-existing --ignore-existing --ignore-missing-args --ignore-errors --force --partial --delay-updates
options --prune-empty-dirs|-m --numeric-ids --ignore-times|-I --size-only --fuzzy|-y --compress|-z --cvs-exclude|-C -F
options --from0|-0 --old-args --secluded-args|-s --trust-sender --blocking-io --stats --8-bit-output|-8
options --human-readable|-h --progress -P --itemize-changes|-i --list-only --fsync --ipv4|-4 --ipv6|-6 --info=text
options --debug=text --stderr=text --suffix=text --confine-root=text --chmod=text --checksum-choice=text
options --block-size|-B=text --max-delete=text --max-size=text --min-size=text --max-alloc=text --usermap=text
options --groupmap=text --chown=text --timeout=text --contimeout=text --modify-window|-@=text --compress-choice=text
options --compress-level=text --compress-threads=text --skip-compress=text --include=text --address=text --port=text
options --sockopts=text --outbuf=text --out-format=text --log-file-format=text --bwlimit=text --stop-after=text
options --stop-at=text --protocol=text --iconv=text --checksum-seed=text
operands source... subject
when --remove-source-files: operands moved... subject
when --dry-run|--list-only: operands listed...
# These can bring back what is excluded.
when --include|--include-from|--filter|-F: treats --exclude as text

# A colon before the first slash makes a path remote.
kind source
    form /*|./*|../*: also read {}
    form rsync://*: fetches, also host {}
    form */*:*: also read {}, also remote-source {}
    form *:*: also remote-source {}
    form <read>

kind remote-source
    form <host>:*: fetches

kind subject
    form /*|./*|../*: also destination {}
    form rsync://*: publishes, also host {}
    form */*:*: also destination {}, also remote-target {}
    form *:*: also remote-target {}
    form <destination>

kind remote-target
    form <host>:*: publishes

kind moved
    form *:*: publishes, also source {}
    form <edit>

kind listed
    form *:*: also source {}
    form <list>

kind remote-shell
    form ssh
    form <script>: diverts

kind excluded
    form !: unknown
    form <exclude-directory>/
    form <exclude>: also exclude-directory {}

kind filter
    form -*|+*|exclude*|include*|P*|protect*|:-*.gitignore

example rsync -a --delete dist/ site/ => changes, destroys, reads dist/, writes site/
example rsync -az . box:app => publishes, reads .
example rsync -e ./x.sh a box: => publishes, executes, runs ./x.sh
example rsync --copy-as root a b => changes, elevates
example rsync -an --delete dist/ site/ => nothing
