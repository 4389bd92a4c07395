# Ls lists directories. Dir and vdir are ls with other defaults.
program ls, dir, vdir: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a|--all -A|--almost-all --author -b|--escape -B|--ignore-backups -c -C -d|--directory -D|--dired -f --file-type
options --full-time -g --group-directories-first -G|--no-group -h|--human-readable --si -H|--dereference-command-line
options --dereference-command-line-symlink-to-dir -i|--inode -k|--kibibytes -l -L|--dereference -m -n|--numeric-uid-gid
options -N|--literal -o -q|--hide-control-chars --show-control-chars -Q|--quote-name -r|--reverse -R|--recursive
options -s|--size -S -t -u -U -v -x -X -Z|--context --zero -1 --block-size=text --color[=text] --format=text --hide=text
options --hyperlink[=text] --indicator-style=text -I|--ignore=text --quoting-style=text --sort=text --time=text
options --time-style=text -T|--tabsize=text -w|--width=text
options -p -F --classify[=text]
# BSD's own flags, and the letters that it reads in another way.
options -, -@ -% -e -O -P -W -y
bsd options -I -T -w -D=text
operands list...=.
alias gls = ls: unknown

example ls -laF => read-only, reads .
example ls -lT /etc => read-only, reads /etc
example ls --color=auto --sort time src => read-only, reads src
