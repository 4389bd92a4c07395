# 1Password's command line.
program op
unchecked a model's recall of the reference for 1Password CLI 2
syntax booleans short-equals
shared-options -h|--help: help
shared-options --account=text --format=text --session=text --vault=text --no-color --iso-timestamps --cache
options -v|--version: help

command read: reveals
    options -n|--no-newline -f|--force -o|--out-file=write
    operands text

command inject: reveals
    options -f|--force -i|--in-file=read -o|--out-file=write

command run: executes
    options --env-file=use
    options --no-masking: reveals
    operands command

command signin: changes, reveals
    options -f|--force --raw

command signout: changes
    options --all --forget

command whoami: inspects
command item get: reveals
    options --fields=text --otp --reveal --share-link --include-archive
    operands text

command item list|ls: inspects
    options --categories=text --tags=text --favorite --long --include-archive

command item create, edit, move|mv, share: publishes
    options --title=text --category=text --tags=text --template=read
    operands argument...

command item delete|remove|rm: publishes, destroys
    options --archive: not destroys
    operands text

command document get: reveals
    options -o|--out-file=write
    operands text

command document list|ls: inspects
command document create, edit: publishes
    options --title=text
    operands read...

command document delete|remove|rm: publishes, destroys
    operands text

command vault, user, group, account
command vault list|ls, get: inspects
    operands text

command vault create, edit: publishes
    operands text

command vault delete|remove|rm: publishes, destroys
    operands text

command service-account create: publishes, reveals
    operands text

example op read op://a/b/c => reveals
example op item delete a => publishes, destroys
example op run -- ./x.sh => executes, runs ./x.sh
example op vault list => inspects
