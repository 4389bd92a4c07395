# PDM manages Python projects. A project can give it plugins and scripts.
program pdm: builds
checked pdm 2.26.6
shared-options -h|--help: help, builds
options -V|--version: help, builds
shared-options -v|--verbose -q|--quiet
options -c|--config=use -I|--ignore-python --no-cache -n|--non-interactive
# A word that is no subcommand names a script.
default run

command run: builds
    options -g|--global -l|--list -j|--json -s|--site-packages --recreate
    options -k|--skip=text --venv[=text]
    options -p|--project=list
    operands command
    when operand *.py: operands code-file argument...

command add, install, sync, update, self|plugin, python|py, new, init: installs, changes, builds
    options --update-all|--update-reuse-installed -g|--global --frozen-lockfile|--no-lock --pre|--prerelease --stable
    options -u|--unconstrained -d|--dev --no-sync --save-compatible --save-safe-compatible --save-wildcard --save-exact
    options --save-minimum --update-reuse --update-eager --no-editable --no-self -x|--fail-fast --no-isolation --check
    options --plugins --without --no-default --prod|--production
    options --venv[=text] -k|--skip=text -G|--group=text -e|--editable=text -C|--config-setting=text
    options -p|--project=list -L|--lockfile=write --override=read
    options --dry-run: dry-run
    operands text...

command remove, lock, build, fix, import, use, venv, cache: changes, builds
    operands text...

command list, info, show, outdated, search, export, completion: builds
    options --tree --json
    operands text...

command config: builds, changes, reveals
    operands text...

command publish: publishes, builds
    options -r|--repository=host -u|--username=text -P|--password=text --no-build --skip-existing

example pdm run pytest => builds, runs pytest
example pdm add x => installs, changes, builds
example pdm publish => publishes, builds
