# Which finds programs on the PATH. The options are those of Debian's, GNU's, BSD's and zsh's.
program which: read-only
checked debianutils 5.7
options --help -v|-V|--version: help
options -a|--all -s -c -m -p -w -S --skip-alias --skip-dot --skip-functions --skip-tilde --show-dot --show-tilde
operands text...

example which -a go node => read-only
