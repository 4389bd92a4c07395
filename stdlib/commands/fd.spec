# Fd finds files by name, and skips hidden and ignored ones. Debian calls it fdfind.
program fd|fdfind: read-only, skips-hidden, skips-ignored, prints paths
checked fd 10.4.2
syntax short-equals
analyser fd
options -h|--help -V|--version: help
options --no-require-git -s|--case-sensitive -i|--ignore-case --regex -F|--fixed-strings -a|--absolute-path
options -p|--full-path -0|--print0 --prune -1 --show-errors --and=text --exact-depth=text -E|--exclude=text
options -t|--type=text -S|--size=text -o|--owner=text --batch-size=text --ignore-contain=text -j|--threads=text
options --max-results=text --strip-cwd-prefix[=text]
options -g|--glob -q|--quiet|--has-results -d|--max-depth|--maxdepth=text --min-depth|--mindepth=text
options --one-file-system|--mount|--xdev
options --changed-within|--changed-after|--change-newer-than|--newer=text
options --changed-before|--change-older-than|--older=text
options --ignore --ignore-vcs --no-follow --no-hidden --relative-path --require-git
options -e|--extension=extension -x|--exec=exec -X|--exec-batch=exec
options -L|--follow: follows-links
options -H|--hidden: includes-hidden
options -I|--no-ignore --no-ignore-vcs --no-ignore-parent: includes-ignored
options -u|--unrestricted --ignore-file=read: includes-hidden, includes-ignored
options -l|--list-details --format=text -c|--color=text --hyperlink[=text] --path-separator=text: prints anything
options --search-path=list -C|--base-directory=directory: prints anything
operands text list...=.
# The command would get other paths than those below the operands.
when --search-path|--path-separator and --exec|--exec-batch: not read-only

kind extension
    form .<extension>
    form *: also include *.{}

example fd -e go handler src => read-only, reads src
example fd --changed-after 1d => read-only, reads .
example fd --exec=touch a.txt => runs touch
example fd -e tmp -X rm => runs rm
example fd -e ..go => read-only
