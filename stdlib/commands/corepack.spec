# Corepack fetches the package manager that a project names, and runs it.
program corepack: builds
checked corepack 0.34.6
syntax stop-at-operand
options -h|--help -v|--version: help
operands package

command enable, disable: changes
    syntax getopt
    options --install-directory=write
    operands text...

command install, prepare, use, up, pack: installs, changes
    syntax getopt
    options -g|--global --cache-only --activate --json -o|--output=write
    operands text...

command cache clean|clear: changes

example corepack pnpm@9 publish => builds, runs pnpm publish
example corepack prepare pnpm@latest --activate => installs, changes
example corepack enable => changes
