# TypeORM's command line loads the project's data source, which is code.
program typeorm
checked the source of typeorm 1.1.4, for the subcommands only

command migration:show, schema:log: builds

command migration:run, schema:sync, migration:create, migration:generate: builds, changes
    operands argument

command schema:drop, migration:revert: builds, changes, destroys

command query: builds
    operands sql

example typeorm schema:drop => builds, changes, destroys
example typeorm query 'DROP TABLE a' => builds, changes, destroys
