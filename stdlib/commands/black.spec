# Black formats Python, as the project configures it.
program black: builds
checked black 26.5.1
options -h|--help --version: help, builds
options --fast --safe --color --no-color
options --pyi --ipynb -x|--skip-source-first-line -S|--skip-string-normalization -C|--skip-magic-trailing-comma
options --preview --unstable --check --diff -q|--quiet -v|--verbose --no-cache
options -c|--code=text -l|--line-length=text -t|--target-version=text --python-cell-magics=text
options --enable-unstable-feature=text --line-ranges=text --required-version=text --exclude=text --extend-exclude=text
options --force-exclude=text --stdin-filename=text --include=text -W|--workers=text
options --config=use
operands read...
when no --check|--diff|--code: changes, operands edit...

example black --check . => builds, reads .
example black a.py => builds, changes, writes a.py
