# just runs the recipes of a project's justfile.
program just: builds
checked just 1.48.1
syntax stop-at-operand
options -h|--help -V|--version: help
options -c|--command=command --set=text,text -l|--list
options --allow-missing --check --clear-shell-args -n|--dry-run --explain -g|--global-justfile --highlight
options --list-submodules --no-aliases --no-deps --no-dotenv --no-highlight --one -q|--quiet --shell-command --timestamp
options -u|--unsorted --unstable -v|--verbose --yes --changelog --choose --dump --groups --json --man --summary
options --variables
options --alias-style=text --ceiling=text --color=text --command-color=text --dump-format=text --group=text
options --list-heading=text --list-prefix=text --timestamp-format=text --completions=text -s|--show=text --usage=text
options --chooser=script --cygpath=script --dotenv-filename=use -E|--dotenv-path=use -f|--justfile=read --shell=script
options --shell-arg=code --tempdir=write -d|--working-directory=directory
options -e|--edit --fmt --init: changes
options --evaluate: unknown
operands target argument...

example just test --fast => builds
example just --list => builds
example just -c git push => builds, runs git push
