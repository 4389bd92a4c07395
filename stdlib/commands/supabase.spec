# Supabase's command line, for a local stack and for hosted projects.
program supabase
checked Supabase CLI 3.5.0
syntax booleans short-equals
shared-options -h|--help: help
options -v|--version: help
shared-options --debug --yes --local --linked -o|--output=text --project-ref=text --workdir=directory --db-url=host
shared-options --remote[=host] --output-format=text

command init, link, unlink, login, logout: changes

# These print the local stack's keys.
command start: changes, builds, reveals
    options -x|--exclude=text

command status: reveals

command stop: changes
    options --all
    options --no-backup: destroys

command db reset: changes, destroys
    options --no-seed --version=text --last=text
    when --linked|--remote|--db-url: publishes

command db query: builds, publishes
    options -f|--file=read: executes
    options --read-only
    operands sql

command db push: publishes
    options --include-all --include-seed --include-roles
    options --dry-run: dry-run

command db pull, diff, dump, lint, start: changes, builds
    options -f|--file=write -s|--schema=text --data-only --role-only
    # It prints the script, with the password.
    options --dry-run: reveals
    operands text

command migration|migrations list: builds, inspects

command migration new, fetch: changes
    operands text

command migration up, squash: changes
    when --linked|--remote|--db-url: publishes

command migration repair: publishes
    options --status=text
    operands text...

command migration down: changes, destroys
    options --last=text
    when --linked|--remote|--db-url: publishes

command gen signing-key, bearer-jwt: reveals

command gen types: builds, inspects
    options --lang=text -s|--schema=text --project-id=text
    operands text

command test: builds
    operands argument...

command projects, functions, secrets, branches, storage: publishes
    operands argument...

command projects list|ls: inspects
    operands text
    when --db-url|--remote: fetches

command projects delete|rm|unset: publishes, destroys
    options -r|--recursive
    operands text...

command projects api-keys, get: reveals
    operands text

command projects serve, new, download: builds, changes
    options --env-file=use --no-verify-jwt
    operands text

example supabase db reset --linked => changes, publishes, destroys
example supabase db push => publishes
example supabase projects api-keys => reveals
example supabase migration up --remote => changes, publishes
example supabase gen signing-key => reveals
