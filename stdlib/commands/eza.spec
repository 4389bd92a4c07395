# Eza lists directories, as its forerunner exa did.
program eza, exa: read-only
unchecked src/options/flags.rs of eza-community/eza at 03653e1
options -?|--help -v|--version: help
options -1|--oneline -l|--long -G|--grid -x|--across -R|--recurse -T|--tree -X|--dereference -a|--all -A|--almost-all
options -d|--list-dirs -D|--only-dirs -f|--only-files -r|--reverse -b|--binary -B|--bytes -g|--group -h|--header
options -H|--links -i|--inode -m|--modified -n|--numeric -o|--octal-permissions -S|--blocksize -u|--accessed
options -U|--created -F --git --git-ignore --git-repos --group-directories-first --no-filesize --no-git --no-permissions
options --no-quotes --no-time --no-user --smart-group --total-size
options -M|--mounts -Z|--context -O|--flags -@|--extended --changed --no-symlinks --show-symlinks
options --git-repos-no-status --color-scale|--colour-scale[=text] --color-scale-mode|--colour-scale-mode=text
options --absolute[=text] --classify[=text] --color|--colour[=text] --hyperlink[=text] --icons[=text]
options -L|--level=text -s|--sort=text -I|--ignore-glob=text -t|--time=text -w|--width=text --time-style=text
# --stdin, which takes names from the input, and --write-theme are left out.
operands list...=.

example eza -laT -L 2 src => read-only, reads src
example eza --write-theme => unknown
