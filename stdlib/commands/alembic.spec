# Alembic migrates a database, by running the project's scripts.
program alembic
checked alembic 1.18.4
syntax abbreviations
shared-options -h|--help: help
options --version: help
options -c|--config=use -n|--name=text -x=text --raiseerr -q|--quiet

command upgrade, stamp, ensure_version: builds, changes
    options --sql --purge
    options --tag=text
    operands text...

# With --sql it only prints the statements.
command downgrade: builds
    options -NUMBER --sql --tag=text
    operands text
    when no --sql: changes, destroys

command revision, merge, edit: builds, changes
    options --autogenerate --sql --splice
    options -m|--message=text --head=text --branch-label=text --rev-id=text --depends-on=text
    options --version-path=write
    operands text...

command init: changes
    options -t|--template=text --package
    operands write

command current, history, heads, branches, show, check, list_templates: builds
    options -c|--check-heads -v|--verbose -i|--indicate-current --resolve-dependencies
    options -r|--rev-range=text
    operands text

example alembic downgrade base => builds, changes, destroys
example alembic downgrade -1 => builds, changes, destroys
example alembic upgrade head => builds, changes
example alembic downgrade b:a --sql => builds
