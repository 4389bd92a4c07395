# Rails' command runs its own commands, and any task of Rake's.
program rails: builds
checked the source of Rails 6.1.7
options -h|--help -v|--version: help, builds
options -t|--trace -e|--environment=text
operands goal...
when operand runner|r|console|c|dbconsole|db: executes, operands name argument...
when operand generate|g|new|destroy|d: changes, operands name argument...
when operand test|t: operands name argument...
when operand credentials:show|secrets:show|encrypted:show: reveals

# Active Record's tasks that empty a database, or undo a migration.
kind goal
    form db:drop*|db:reset*|db:purge*|db:truncate_all|db:seed:replant|db:fixtures:load: changes, destroys
    form db:schema:load*|db:structure:load*|db:setup*: changes, destroys
    form db:rollback*|db:migrate:reset*|db:migrate:redo*|db:migrate:down*|VERSION=0: changes, destroys
    form <target>

example rails db:drop => builds, changes, destroys
example rails db:migrate:status => builds
example rails runner 'puts 1' => builds, executes
example rails credentials:show => builds, reveals
