# Knex runs the project's migrations.
program knex
checked the source of knex 3.3.0, for the subcommands only

command migrate:list, migrate:currentVersion: builds

command migrate:latest, migrate:up, migrate:make, migrate:unlock, seed:make, seed:run: builds, changes
    operands text

command migrate:rollback, migrate:down: builds, changes, destroys
    operands text

example knex migrate:rollback => builds, changes, destroys
example knex migrate:latest => builds, changes
