# Column lays out text in columns.
program column: read-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -t|--table -d|--table-noheadings -e|--table-header-repeat -L|--keep-empty-lines -J|--json -x|--fillrows
options -n|--table-name=text -O|--table-order=text -N|--table-columns=text -l|--table-columns-limit=text
options -E|--table-noextreme=text -H|--table-hide=text -R|--table-right=text -T|--table-truncate=text
options -W|--table-wrap=text -r|--tree=text -i|--tree-id=text -p|--tree-parent=text -c|--output-width=text
options -o|--output-separator=text -s|--separator=text
options -C|--table-column=text -m|--table-maxout -S|--use-spaces=text
bsd options -n
operands read...

example column -t -s , a => read-only, reads a
