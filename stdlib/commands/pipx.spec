# pipx installs and runs Python programs, each in an environment of its own.
program pipx
checked pipx 1.10.1
syntax abbreviations
shared-options -h|--help: help
options --version: help
shared-options -q|--quiet -v|--verbose --global

kind python
    form */*: executes
    form *

command run: installs
    options --no-cache --path --pypackages --fetch-missing-python --system-site-packages -e|--editable
    options --with=text --spec=text
    options --python=python --pip-args=argument
    options -i|--index-url=host: fetches
    operands package
    when --path: executes

command install, install-all, inject, upgrade, upgrade-all, upgrade-shared, reinstall, reinstall-all: installs, changes
    options --include-deps -f|--force --fetch-missing-python --system-site-packages -e|--editable --include-apps
    options --with-suffix
    options --suffix=text --preinstall=text
    options --python=python --pip-args=argument -r|--requirement=read
    options -i|--index-url=host: fetches
    operands text...

command runpip: installs, changes
    syntax stop-at-operand
    operands text argument...

command uninstall, uninstall-all, uninject, pin, unpin, ensurepath: changes
    operands text...

command list, environment: inspects
    options --short --json --include-injected

example pipx run twine upload a.whl => installs, runs twine upload a.whl
example pipx run --spec httpie http x => installs, runs http x
