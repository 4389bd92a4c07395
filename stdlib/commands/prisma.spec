# Prisma generates database clients and migrates databases. Its configuration is code.
program prisma: builds
checked prisma 6.19.3
shared-options -h|--help: help, builds
options -v|--version: help, builds
shared-options --schema=read --config=use

command generate, validate, version, studio: builds
    options --watch --no-engine --no-hints --sql --json --generator=text -p|--port=text -b|--browser=text

command format, init: builds, changes
    options --check --datasource-provider=text --url=text --output=text

command debug: builds, reveals
command migrate status: builds, inspects

command migrate diff: builds, inspects
    options --script --exit-code --from-empty --to-empty --from-schema-datamodel=read --to-schema-datamodel=read
    options --from-schema-datasource=read --to-schema-datasource=read --from-migrations=read --to-migrations=read
    options -o|--output=write
    options --from-url=host --to-url=host: fetches
    # Prisma empties the shadow database.
    options --shadow-database-url=host: destroys

command migrate dev: builds, changes
    options -n|--name=text --create-only --skip-generate --skip-seed

command migrate deploy, resolve: builds, publishes
    options --applied=text --rolled-back=text

command migrate reset: builds, destroys
    options -f|--force --skip-generate --skip-seed

command db pull: builds, changes
    options --force --print

command db push: builds, publishes
    options --skip-generate
    options --force-reset --accept-data-loss: destroys

command db seed: builds, changes
    operands argument...

command db execute: builds, publishes
    options --url=host
    options --file=read: executes
    options --stdin: input sql

example prisma migrate reset --force => builds, destroys
example prisma db push --accept-data-loss => builds, publishes, destroys
example prisma migrate status => builds, inspects
example prisma generate => builds
example prisma db execute --file a.sql => builds, publishes, executes
example prisma debug => builds, reveals
