# 1Password's command line.
program op
unchecked a public copy of the help of 1Password CLI 2.39.0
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
    options --title=text --category=text --tags=text --url=text --favorite --generate-password[=text] --template=read
    options --current-vault=text --destination-vault=text --emails=text --expires-in=text --view-once
    options --reveal: reveals
    operands argument...

command item delete|remove|rm: publishes, destroys
    options --archive: not destroys
    operands text

command document get: reveals
    options -o|--out-file=write
    operands text

command document list|ls: inspects
    options --include-archive

command document create, edit: publishes
    options --title=text --file-name=text --tags=text
    operands read...

command document delete|remove|rm: publishes, destroys
    options --archive: not destroys
    operands text

command vault, user, group
command vault list|ls, get: inspects
    options --group=text --user=text --me
    operands text

command vault create, edit, confirm, provision, reactivate, suspend: publishes
    options --name=text --description=text --icon=text --email=text
    operands text

command vault delete|remove|rm: publishes, destroys
    operands text

command account list|ls, get: inspects

command account add: changes, reveals
    options --address=host --email=text --shorthand=text --raw --signin

command account forget: changes
    options --all
    operands text

command plugin run: executes
    operands command

command service-account, events-api
command service-account create: publishes, reveals
    operands text

command connect token create: publishes, reveals
    operands text

command connect server delete: publishes, destroys
    operands text

command update: installs, changes

example op read op://a/b/c => reveals
example op item delete a => publishes, destroys
example op run -- ./x.sh => executes, runs ./x.sh
example op vault list => inspects
example op plugin run -- gh pr merge => executes, runs gh pr merge
example op item create --generate-password --reveal => publishes, reveals
