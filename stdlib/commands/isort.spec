# isort sorts Python's imports, as the project configures it.
program isort: builds
checked isort 8.0.1
options -h|--help -V|--version: help, builds
options -c|--check-only|--check --diff|--df -d|--stdout -q|--quiet -v|--verbose --atomic --color --float-to-top
options --filter-files --gitignore|--skip-gitignore --profile=text -l|-w|--line-length=text -m|--multi-line=text
options -s|--skip=text --skip-glob=text -p|--project=text -j|--jobs[=text] --sp|--settings-path|--settings-file=use
operands read...
when no --check-only|--diff|--stdout: changes, operands edit...

example isort --check-only . => builds, reads .
example isort a.py => builds, changes, writes a.py
