# Devbox runs commands among a project's Nix packages.
program devbox
unchecked root.go, run.go, list.go, info.go and search.go of jetify-com/devbox; the rest is general knowledge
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

command search: inspects
    options --show-all
    operands text

# These first see that Nix is installed, and load the project's configuration.
command info, list|ls: builds
    options --markdown --outdated
    operands text

command version: not read-only
command version update: installs, changes

command global run: builds
    operands command

command global add, install, update, pull: installs, changes
    operands text...

example devbox run -- git push => builds, runs git push
example devbox add jq => installs, changes, builds
example devbox version update => installs, changes
example devbox list => builds
