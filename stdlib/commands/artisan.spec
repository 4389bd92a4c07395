# Laravel's commands run the project's code.
program artisan: builds
unchecked public copies of the output of 'artisan list'
options --force --seed --env=text
operands verb argument...

kind verb
    form migrate:fresh|migrate:refresh|migrate:reset|migrate:rollback|db:wipe: changes, destroys
    form migrate|db:seed|make:*: changes
    form migrate:status|route:list|test|list
    form tinker: executes

example artisan migrate:fresh --seed => builds, changes, destroys
example artisan migrate:status => builds
