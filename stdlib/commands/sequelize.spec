# Sequelize's command line runs the project's migrations.
program sequelize|sequelize-cli
unchecked public copies of its help, for the subcommands only

command db:migrate:status: builds

command db:migrate, db:create, db:seed, db:seed:all: builds, changes

command db:drop, db:migrate:undo, db:migrate:undo:all, db:seed:undo, db:seed:undo:all: builds, changes, destroys

example sequelize db:drop => builds, changes, destroys
