# Cloudflare's command line for Workers.
program wrangler
unchecked Wrangler's command reference, from memory
syntax booleans
shared-options -h|--help -v|--version: help, builds
shared-options -c|--config=use -e|--env=text --cwd=directory --name=text --json -y|--yes --local --remote

command dev, types, build: builds
    options --port=text --ip=text
    operands argument

command deploy|publish: publishes, builds
    options --minify --outdir=write
    options --dry-run: dry-run
    operands read

command delete: publishes, destroys
    options --force
    options --dry-run: dry-run
    operands text

command whoami, tail: inspects, builds
    options --format=text
    operands text

command login, logout: changes
command auth token: reveals

command init, generate: installs, changes
    operands text...

command d1: publishes
    operands word...

command d1 execute: builds, publishes
    options --command=sql
    options --file=read: executes
    operands text

command *: publishes
    operands word...

kind word
    form delete|purge: destroys
    form <argument>

example wrangler deploy => publishes, builds
example wrangler r2 bucket delete a => publishes, destroys
example wrangler deploy --dry-run => builds
