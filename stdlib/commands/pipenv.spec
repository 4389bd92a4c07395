# Pipenv manages a Python project's environment.
program pipenv
checked Pipenv 2022.12.19
shared-options -h|--help: help
options --version: help
shared-options -v|--verbose -q|--quiet --python=text
options --venv --where --py: builds
options --envs --support: reveals
options --rm --clear: changes

command run: builds
    operands command

command shell: builds, input script
    operands shell-words

command install, sync, update, upgrade: installs, changes, builds
    options -d|--dev --deploy --system --pre --ignore-pipfile --skip-lock --categories=text -e|--editable=text
    options -r|--requirements=read
    operands text...

command uninstall, lock, clean: changes, builds
    options -d|--dev --all
    operands text...

command graph, check, verify, requirements, scripts: builds
    options --dev --json --hash

example pipenv run pytest => builds, runs pytest
example pipenv install x => installs, changes, builds
example pipenv --support => reveals
