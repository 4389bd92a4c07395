# PHP runs a script or the code that it is given.
program php
checked PHP 8.2.37
syntax stop-at-operand
options -v|--version -h|--help -m|--modules: help
options -n -q -l|--syntax-check -c=use -d|--define=code -r|--run=code -f|--file=code-file -S|--server=text
options -t|--docroot=list -a -e -H -s -w -B=code -R=code -E=code -F=code-file -z=code-file
# It prints the environment too.
options -i|--info: reveals
operands code-file argument...
when --run|--file: operands argument...
# Laravel's script has a spec of its own.
when operand artisan|*/artisan and no --run|--file|--syntax-check: operands command, also code-file {}
when no operand: input code
when --syntax-check: builds, operands read...

example php -r 1 => executes
example php -v => read-only
example php artisan migrate => executes, reads artisan, runs artisan migrate
example php -i => executes, reveals
