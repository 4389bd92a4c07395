# Python's module that makes virtual environments: python -m venv.
program venv: changes
checked python 3.13
syntax abbreviations
options -h|--help: help
options --system-site-packages --symlinks --copies --clear --upgrade --without-pip --without-scm-ignore-files
options --prompt=text
options --upgrade-deps: installs
operands write...
when --clear: operands emptied...

kind emptied
    form <write-tree>: also discard {}

example venv .venv => changes, writes .venv
example venv --upgrade-deps .venv => changes, installs, writes .venv
