# Hatch manages Python projects and their environments.
program hatch
checked hatch 1.18.1
shared-options -h|--help: help
options --version: help
options -v|--verbose -q|--quiet --color --no-color --interactive --no-interactive -e|--env=text -p|--project=text
options --config=use --data-dir=write --cache-dir=write

# The words go to a shell, and the first may choose an environment, as in test:pytest.
command run: builds
    operands command
    when operand * *: operands shell-words
    when operand +*|*:*: uncertain

command shell: builds, input script
    operands text

command test, check: builds
    options -r|--randomize -p|--parallel -c|--cover --cover-quiet --cover-xml -a|--all -s|--show
    options --retries=text --retry-delay=text -py|--python=text -i|--include=text -x|--exclude=text
    options --cover-xml-output=write
    operands argument...

command fmt, build, clean, lock, new: changes, builds
    options --check -l|--linter -f|--formatter -c|--clean -t|--target=text
    operands argument...

command version: builds
    operands text
    when operand: changes

command status, dep, project: builds
    operands text...

command env run: builds
    options -e|--env=text
    operands shell-words

command env create: installs, changes, builds
    operands text

command env remove, prune: changes
    operands text

command env show, find: builds
    operands text...

command python, self: installs, changes
    operands text...

command config: changes
    options -a|--all: reveals
    operands text...

command publish: publishes
    options -r|--repo=host -u|--user=text -a|--auth=text -y|--yes -n|--no-prompt
    operands read...

example hatch run pytest -x => builds, runs pytest -x
example hatch publish => publishes
