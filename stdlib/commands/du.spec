# Du adds up the sizes of files.
program du: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -0|--null -a|--all -A|--apparent-size -b|--bytes -c|--total -D|--dereference-args -H -h|--human-readable
options --inodes -k -L|--dereference -l|--count-links -m -P|--no-dereference -S|--separate-dirs --si -s|--summarize
options -x|--one-file-system -B|--block-size=text -d|--max-depth=text -t|--threshold=text --time-style=text
options --exclude=text
options --time[=text] --files0-from=read -X|--exclude-from=read
# BSD's own.
options -g -n -r
bsd options -I=text
operands text...
alias gdu = du: unknown

example du -sh --exclude .git . => read-only
example du --files0-from names => read-only, reads names
