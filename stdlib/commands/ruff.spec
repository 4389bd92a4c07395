# Ruff lints and formats Python, as the project configures it.
program ruff
checked ruff 0.16.9
shared-options -h|--help: help, builds
options -V|--version: help, builds
shared-options -v|--verbose -q|--quiet -s|--silent --isolated --color=text --config=use

command check: builds
    options --unsafe-fixes --show-fixes --diff -w|--watch --ignore-noqa --preview --statistics --show-files
    options --show-settings --respect-gitignore --force-exclude -n|--no-cache -e|--exit-zero --exit-non-zero-on-fix
    options --output-format=text --target-version=text --extension=text --select=text --ignore=text --extend-select=text
    options --per-file-ignores=text --extend-per-file-ignores=text --fixable=text --unfixable=text --extend-fixable=text
    options --exclude=text --extend-exclude=text --stdin-filename=text
    options -o|--output-file=write --cache-dir=write
    options --fix --fix-only --add-noqa[=text] --add-ignore[=text]: changes
    options --no-fix --no-preview --no-unsafe-fixes
    operands read...
    when --fix|--fix-only|--add-noqa|--add-ignore: operands edit...

command format: builds
    options --check --diff --preview -n|--no-cache --exit-non-zero-on-format --respect-gitignore --force-exclude
    options --extension=text --target-version=text --output-format=text --stdin-filename=text --exclude=text
    options --extend-exclude=text --line-length=text --range=text
    options --cache-dir=write
    operands read...
    when no --check|--diff: changes, operands edit...

command rule, config, linter, version, help: builds
    options --all --output-format=text
    operands text

command analyze graph: builds
    operands read...

command clean: changes

example ruff check . => builds, reads .
example ruff check --fix a.py => builds, changes, writes a.py
example ruff format --check . => builds
example ruff format => builds, changes
