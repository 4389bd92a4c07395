# direnv loads a directory's environment from a script that the user has allowed.
program direnv
checked direnv 2.32.1
syntax stop-at-operand
options -h|--help --version: help

command exec: builds
    operands list command

# The script then runs whenever a shell enters the directory.
command allow|permit|grant, edit: changes, executes
    operands list

command block|deny|revoke|disallow, prune, reload: changes
    operands list

command export, dump, dotenv, show_dump: builds, reveals
    operands text read

command status, version, help, stdlib, hook: read-only
    operands text

command fetchurl: fetches, changes
    operands host text

example direnv exec . git push => builds, runs git push
example direnv allow => changes, executes
example direnv export bash => builds, reveals
