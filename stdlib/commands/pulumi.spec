# Pulumi creates and destroys infrastructure, by running the project's program.
program pulumi
unchecked the command reference in pulumi/docs, of 2026
syntax booleans short-equals
shared-options -h|--help: help, not read-only
shared-options -C|--cwd=directory --color=text -e|--emoji --non-interactive -v|--verbose=text -s|--stack=text
shared-options -Q|--fully-qualify-stack-names -y|--yes -j|--json
shared-options --show-secrets: reveals

set operation
    options --diff --continue-on-error -f|--skip-preview -r|--refresh[=text] -m|--message=text -p|--parallel=text
    options -t|--target=text --target-dependents --suppress-outputs -c|--config=text --config-file=use

command preview: builds
    use operation

command up: builds, publishes
    use operation
    options --replace=text --target-replace=text: destroys

command destroy: builds, publishes, destroys
    use operation
    options --remove --exclude-protected
    options --preview-only: dry-run

command refresh, import, cancel: builds, publishes
    use operation
    operands text...

command whoami: inspects

command stack: inspects
    options -i|--show-ids -u|--show-urns --show-name

command stack list|ls, history: inspects

command stack output: inspects
    operands text

command stack select, unselect: changes
    operands text

command stack new|init, rename: publishes
    operands text

command stack remove|rm: publishes, destroys
    options -f|--force --preserve-config --remove-backups
    operands text

# It replaces the state.
command stack import: publishes, destroys

command state delete: publishes, destroys
    operands text...

# It decrypts a secret without being asked to.
command config get: reveals
    operands text

command config set, set-all, remove|rm, remove-all|rm-all: changes
    operands text...

command env open: reveals
    operands text...

command env remove|rm: publishes, destroys
    operands text...

example pulumi destroy --yes -s prod => builds, publishes, destroys
example pulumi destroy --preview-only => builds
example pulumi up -y => builds, publishes
example pulumi stack output --show-secrets => inspects, reveals
example pulumi stack ls => inspects
