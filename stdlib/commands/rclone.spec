# Rclone copies files between this machine and storage services.
program rclone
checked rclone 1.73.3
syntax booleans short-equals
shared-options -h|--help: help
shared-options -n|--dry-run: dry-run
shared-options -v|--verbose -q|--quiet -P|--progress --fast-list --human-readable --stats-one-line --stats=text
shared-options --transfers=text --checkers=text --bwlimit=text --log-level=text --log-file=write --max-depth=text
shared-options --include=text --exclude=text --min-age=text --max-age=text --min-size=text --max-size=text
shared-options -c|--checksum -u|--update --size-only --ignore-existing
shared-options --delete-excluded: destroys
# A remote's settings can name a host and a command.
shared-options --config=use: builds, diverts

# A remote can be described in place, as in :sftp,host=a: or b,url=c:. A colon makes a word remote.
kind listed
    form :*|*,*:*: fetches, unknown, diverts
    form /*|./*|../*: also list {}
    form *:*|<list>

kind source
    form :*|*,*:*: fetches, unknown, diverts
    form /*|./*|../*: also read-tree {}
    form *:*|<read-tree>

kind subject
    form :*|*,*:*: publishes, unknown, diverts
    form /*|./*|../*: also write-tree {}
    form *:*: publishes
    form <write-tree>

command version: read-only

command listremotes: inspects

command ls, lsl, lsd, lsf, lsjson, size, about: inspects, confines-reads
    options -R|--recursive --dirs-only --files-only --json
    operands listed

command cat, md5sum, sha1sum: inspects, confines-reads
    operands source

command copy, copyto: changes
    options --create-empty-src-dirs
    operands source subject

command move, moveto: changes
    operands subject subject
    when operand: also source {}

# These delete what the other side lacks.
command sync, bisync: changes, destroys
    options --create-empty-src-dirs --delete-after --delete-before --delete-during
    operands source subject

command delete, deletefile, purge, cleanup, dedupe: changes, destroys
    operands subject

command mkdir, rmdir, rmdirs, touch: changes
    operands subject

command link: publishes
    operands listed

command config show, dump, string: reveals
    operands text

command config create, update, password, delete: changes, reveals
    operands text...

example rclone sync site remote:bucket => changes, publishes, destroys, reads site
example rclone sync --dry-run site remote:bucket => nothing, reads site
example rclone copy remote:a b => changes, writes b
example rclone ls remote:bucket => inspects
example rclone config show => reveals
