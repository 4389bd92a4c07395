# Poetry manages Python projects. A project can give it plugins.
program poetry
checked poetry 2.5.1
shared-options -h|--help -V|--version: help, builds
shared-options -q|--quiet -v|--verbose -n|--no-interaction --ansi --no-ansi --no-plugins --no-cache -P|--project=list
shared-options -C|--directory=directory

command run: builds
    operands command

command shell: builds, input script

command install, sync, add, update: installs, changes, builds
    options --sync --no-root --no-directory --all-extras --all-groups --only-root --compile -D|--dev -e|--editable
    options --allow-prereleases --lock
    options --without=text --with=text --only=text -E|--extras=text -G|--group=text --optional=text --python=text
    options --platform=text --markers=text --source=text
    options --dry-run: dry-run
    operands text...

command remove, lock, build, init: changes, builds
    options -D|--dev --lock --regenerate --clean
    options -G|--group=text -f|--format=text -l|--local-version=text -c|--config-settings=text
    options -o|--output=write
    options --dry-run: dry-run
    operands text...

command new: changes
    options --src --flat --name=text
    operands write

command check, show, about, list, help, search, export: builds
    options --lock --strict -t|--tree --why -l|--latest -o|--outdated -a|--all -T|--top-level --no-truncate
    options --without=text --with=text --only=text -f|--format=text
    options --without-hashes --output=write
    operands text...

command version: builds
    options -s|--short
    operands text
    when operand: changes

command publish: publishes, builds
    options --build --skip-existing
    options -r|--repository=text -u|--username=text -p|--password=text
    options --cert=use --client-cert=use --dist-dir=read
    options --dry-run: dry-run

command config: builds
    options --local
    options --list: reveals
    options --unset: changes
    operands text...
    when operand *token*|http-basic* and no 2 operands: reveals
    when 2 operands: changes

command env info, list, activate: builds
    options -p|--path -e|--executable --full-path

command env use: changes, builds
    operands argument

command env remove: changes
    options --all
    operands text...

command cache clear: changes
    options --all
    operands text

command source add, remove: changes
    options -p|--priority=text
    operands text...

command self add, install, sync, update: installs, changes
    operands text...

command python install: installs, changes
    operands text

example poetry run pytest -q => builds, runs pytest -q
example poetry add requests => installs, changes, builds
example poetry publish --build => publishes, builds
example poetry config --list => builds, reveals
