# Devbox runs commands among a project's Nix packages.
program devbox
unchecked Devbox's command reference, from memory
shared-options -h|--help: help
shared-options -q|--quiet -c|--config=use --environment=text

command run: builds
    options --pure -l|--list -e|--env=text --env-file=use
    operands command
    when operand * *: operands shell-words

command shell: builds, input script
    options --pure -e|--env=text --env-file=use
    options --print-env: reveals

command shellenv: builds, reveals

command add, install, update, create: installs, changes, builds
    operands text...

command rm, init, generate|gen, services: changes, builds
    operands text...

command search, info, list|ls, version: inspects
    operands text

command global run: builds
    operands command

command global add, install, update, pull: installs, changes
    operands text...

example devbox run -- git push => builds, runs git push
example devbox add jq => installs, changes, builds
