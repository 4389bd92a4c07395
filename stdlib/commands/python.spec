# Python runs a script, a module or the code that it is given.
program python|python3|python2|python3.*|python2.*, py, pypy|pypy3
checked python 3.13.16
syntax stop-at-operand
options -V|--version -h|-?|--help --help-env --help-xoptions --help-all: help
options -b -B -d -E -I -O -P -q -R -s -S -u -v -x -W=text -X=text --check-hash-based-pycs=text -c=code
# The launcher on Windows takes a version, as in -3.12.
options -NUMBER*
options -i: input code
options -m=package: builds
operands code-file argument...
when -c: operands argument...
# Django's script has a spec of its own.
when operand manage.py|*/manage.py and no -c|-m: operands command, also code-file {}
when no operand and no -c|-m: input code
# These modules have specs of their own, or only test the project. Any other may do anything.
when -m and no -m=pip|pytest|unittest|mypy|ruff|black|flake8|isort|pylint|alembic|twine|venv|py_compile|json.tool: executes

example python -c 1 => executes
example python3 --version => read-only
example python3.12 -u tools/gen.py -m x => executes, reads tools/gen.py
example python manage.py flush => executes, reads manage.py, runs manage.py flush
example python -m pytest -x => builds, runs pytest -x
example python -Im alembic downgrade base => builds, runs alembic downgrade base
example python -m timeit 1 => builds, executes
example python3 - => executes
example python3 => executes
