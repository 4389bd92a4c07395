# Flake8 lints Python. Its configuration can load plugins.
program flake8: builds
checked flake8 7.3.0
options -h|--help --version: help, builds
options -v|--verbose --isolated -q|--quiet --count --hang-closing --disable-noqa --show-source --no-show-source
options --statistics --exit-zero --tee --benchmark --bug-report --doctests
options --enable-extensions=text --require-plugins=text --color=text --exclude=text --extend-exclude=text
options --filename=text --stdin-display-name=text --format=text --ignore=text --extend-ignore=text
options --per-file-ignores=text --max-line-length=text --max-doc-length=text --indent-size=text --select=text
options --extend-select=text -j|--jobs=text --max-complexity=text --builtins=text
options --output-file=write --append-config=use --config=use
operands read...

example flake8 --max-line-length 100 src => builds, reads src
