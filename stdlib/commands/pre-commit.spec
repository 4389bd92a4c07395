# pre-commit runs the hooks that a project configures.
program pre-commit
checked pre-commit 4.7.0
shared-options -h|--help: help
options -V|--version: help
shared-options -c|--config=use --color=text

command run: builds
    options -a|--all-files -v|--verbose --show-diff-on-failure --fail-fast --files --hook-stage=text
    options -s|--from-ref|--source=text -o|--to-ref|--origin=text
    operands argument...

command install, uninstall, clean, gc, migrate-config: changes
    options -f|--overwrite -t|--hook-type=text
    options --install-hooks: installs

command install-hooks, autoupdate: installs, changes
    options --freeze --bleeding-edge --repo=text

command try-repo: installs, executes
    operands host text

command validate-config, validate-manifest: builds
    operands read...

example pre-commit run --all-files => builds
example pre-commit autoupdate => installs, changes
