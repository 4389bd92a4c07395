# ShellCheck lints shell scripts. It quotes their lines.
program shellcheck: read-only
checked shellcheck 0.11.0
syntax abbreviations
options -V|--version --help: help
options --norc --list-optional -C|--color[=text] -i|--include=text -e|--exclude=text -f|--format=text -o|--enable=text
options -P|--source-path=list -s|--shell=text -S|--severity=text -W|--wiki-link-count=text --extended-analysis=text
options --rcfile=read
# With this it quotes any file that a script names.
options -x|--external-sources
options -a|--check-sourced: not read-only
operands read...

example shellcheck -x -S warning a.sh => read-only, reads a.sh
