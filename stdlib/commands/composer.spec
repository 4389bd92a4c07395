# Composer manages a PHP project's packages. The project can give it plugins and scripts.
program composer: builds
checked Composer 2.5.5
shared-options -h|--help -V|--version: help, builds
shared-options -q|--quiet -v|--verbose -n|--no-interaction --ansi --no-ansi --no-plugins --no-scripts --no-cache
shared-options -d|--working-dir=directory

set installing
    options --dev --no-dev --prefer-dist --prefer-source --no-progress --ignore-platform-reqs -o|--optimize-autoloader
    options --no-update --no-install --no-audit --no-autoloader --prefer-stable --prefer-lowest
    options --ignore-platform-req=text
    options -W|--with-all-dependencies -w|--with-dependencies --lock
    options --dry-run: dry-run

command install|i, update|u|upgrade, require|r, reinstall, create-project, global: installs, changes, builds
    use installing
    operands text...

command self-update|selfupdate: installs, changes, builds
    use installing
    operands text...

command remove|rm|uninstall, dump-autoload|dumpautoload, init, bump, clear-cache|clearcache|cc: changes, builds
    use installing
    operands text...

command run-script|run: builds
    operands task argument...

command exec: builds
    operands command

command test, lint: builds
    operands argument...

command show|info, outdated, search, audit, validate, depends|why, prohibits|why-not, licenses, diagnose, status: builds
    options -D|--direct -t|--tree --strict -f|--format=text
    operands text...

command about, check-platform-reqs, fund, help, list, suggests: builds
    operands text...

command config: builds, changes
    options -g|--global --unset --json --merge --append -f|--file=edit
    options -l|--list: reveals
    operands text...

example composer require a/b => installs, changes, builds
example composer exec phpunit => builds, runs phpunit
