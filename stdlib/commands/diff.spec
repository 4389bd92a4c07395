# Diff compares files. Even without -r it compares the files directly inside two directories.
program diff: read-only
checked GNU diffutils 3.8
syntax abbreviations
options --help -v|--version: help
options --normal -q|--brief -s|--report-identical-files -e|--ed -n|--rcs -y|--side-by-side --left-column
options --suppress-common-lines -p|--show-c-function -t|--expand-tabs -T|--initial-tab --suppress-blank-empty
options -l|--paginate -r|--recursive --no-dereference -N|--new-file --unidirectional-new-file --ignore-file-name-case
options --no-ignore-file-name-case -i|--ignore-case -E|--ignore-tab-expansion -Z|--ignore-trailing-space
options -b|--ignore-space-change -w|--ignore-all-space -B|--ignore-blank-lines -a|--text --strip-trailing-cr
options -d|--minimal --speed-large-files -W|--width=text -F|--show-function-line=text --tabsize=text
options -S|--starting-file=text -I|--ignore-matching-lines=text -D|--ifdef=text --line-format=text --horizon-lines=text
options --color[=text] --palette=text
options -c -u -C=text -U=text --context[=text] --unified[=text] -L|--label=text -f|--forward-ed -h -H -P --binary -0 -1
options -2 -3 -4 -5 -6 -7 -8 -9
options --old-line-format=text --new-line-format=text --unchanged-line-format=text --old-group-format=text
options --new-group-format=text --changed-group-format=text --unchanged-group-format=text
options -x|--exclude=excluded -X|--exclude-from=read --from-file=read-tree --to-file=read-tree
# BSD's own.
options -A|--algorithm=text
operands read-tree...
when no --no-dereference: follows-links

kind excluded
    form <exclude>: also exclude-directory {}

alias colordiff = diff: not read-only

example diff -ru -x node_modules a b => read-only, reads a, reads b
example diff -U 3 --from-file=a b => read-only, reads a
