# Eza lists directories, as its forerunner exa did.
program eza, exa: read-only
unchecked excerpts of its manual, and the rest as recalled
options -?|--help -v|--version: help
options -1|--oneline -l|--long -G|--grid -x|--across -R|--recurse -T|--tree -X|--dereference -a|--all -A|--almost-all
options -d|--list-dirs -D|--only-dirs -f|--only-files -r|--reverse -b|--binary -B|--bytes -g|--group -h|--header
options -H|--links -i|--inode -m|--modified -n|--numeric -o|--octal-permissions -S|--blocksize -u|--accessed
options -U|--created -F --git --git-ignore --git-repos --group-directories-first --no-filesize --no-git --no-permissions
options --no-quotes --no-time --no-user --smart-group --total-size
options --absolute[=text] --classify[=text] --color|--colour[=text] --hyperlink[=text] --icons[=text]
options -L|--level=text -s|--sort=text -I|--ignore-glob=text -t|--time=text -w|--width=text --time-style=text
operands list...=.

example eza -laT -L 2 src => read-only, reads src
