# rimraf removes files and all below them.
program rimraf: recursive
checked rimraf 6.1.6
options -h|--help --version: help, builds
options -v|--verbose -V|--no-verbose -i|--interactive -I|--no-interactive -G|--no-glob --preserve-root
options --no-preserve-root --impl[=text] --max-retries[=text] --retry-delay[=text] --backoff[=text] --max-backoff[=text]
options --tmp[=write]
# It expands the patterns itself, so the paths are unknown.
options -g|--glob: destroys
operands remove...

example rimraf dist => changes, writes dist
example rimraf --glob '**/*.ts' => changes, destroys
