# Rake runs the tasks of a Ruby project.
program rake: builds
checked the source of rake 13.0.6, and the tasks of Active Record 6.1.7
options -h|--help -V|--version: help, builds
options -A|--all -B|--build-all -m|--multitask -P|--prereqs -q|--quiet -s|--silent -v|--verbose -t --trace[=text]
options -T|--tasks[=text] -D|--describe[=text] -j|--jobs[=text] -f|--rakefile=read -C|--directory=directory
options -e|--execute=code -p|--execute-print=code -E|--execute-continue=code -r|--require=code
options -n|--dry-run
operands goal...

# Active Record's tasks that empty a database, or undo a migration.
kind goal
    form db:drop*|db:reset*|db:purge*|db:truncate_all|db:seed:replant|db:fixtures:load: changes, destroys
    form db:schema:load*|db:structure:load*|db:setup*: changes, destroys
    form db:rollback*|db:migrate:reset*|db:migrate:redo*|db:migrate:down*|VERSION=0: changes, destroys
    form <target>

example rake db:reset => builds, changes, destroys
example rake db:migrate RAILS_ENV=test => builds
example rake -e 'puts 1' => builds, executes
