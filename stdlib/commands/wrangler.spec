# Cloudflare's command line for Workers.
program wrangler
checked Wrangler 4.86.0
syntax booleans
shared-options -h|--help -v|--version: help, builds
shared-options -c|--config=use -e|--env=text --cwd=directory --name=text --json -y|--yes --local --remote
shared-options --env-file=use

command types: builds, changes
    options --check: not changes
    operands write=worker-configuration.d.ts

command dev, build: builds
    options --port=text --ip=text
    operands argument

command deploy|publish: publishes, builds
    options --minify --no-bundle --keep-vars --outdir=write --outfile=write --compatibility-date=text --tag=text
    options --message=text --assets=read-tree --secrets-file=read
    options --dry-run: dry-run
    operands read

command delete: publishes, destroys
    options --force
    options --dry-run: dry-run
    operands text

command whoami, tail: inspects, builds
    options --format[=text] --search[=text]
    operands text...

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
    form delete|purge|restore: destroys
    form <argument>

example wrangler deploy => publishes, builds
example wrangler r2 bucket delete a => publishes, destroys
example wrangler deploy --dry-run => builds
example wrangler deploy --secrets-file .env => publishes, builds, reads .env
example wrangler d1 time-travel restore db => publishes, destroys
example wrangler tail --format json shop => inspects, builds
