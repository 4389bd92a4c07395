# Grep searches files. The z, bz, xz and zstd forms unpack them first.
# Ugrep is often installed as grep. Its --filter, --pager, --view and --save-config run or write something, and are left
# out: listed, they would make every computed pattern unsafe.
program grep|ggrep, zgrep, bzgrep, xzgrep, zstdgrep: read-only, prints input
checked GNU grep 3.12
syntax abbreviations
analyser grep
options --help -V|--version: help
options -E|--extended-regexp -F|--fixed-strings -G|--basic-regexp -P|--perl-regexp -i|--ignore-case --no-ignore-case
options -w|--word-regexp -x|--line-regexp -z|--null-data -s|--no-messages -v|--invert-match --line-buffered
options -h|--no-filename -q|--quiet|--silent -a|--text -I -Z|--null --no-group-separator -U|--binary -e|--regexp=text
options -m|--max-count=text --binary-files=text -D|--devices=text --group-separator=text
options -y -u|--unix-byte-offsets -X=text
options -f|--file=read --exclude-from=read --include=include --exclude=exclude --exclude-dir=exclude-directory
options -r|--recursive: recursive
options -R|--dereference-recursive: implies --recursive, follows-links
options -d|--directories=directory-action
options -l|--files-with-matches -L|--files-without-match: prints paths
options -b|--byte-offset -c|--count -n|--line-number -o|--only-matching -H|--with-filename: prints anything
options -T|--initial-tab -A|--after-context=text -B|--before-context=text -C|--context=text: prints anything
options --color|--colour[=text] --label=text -0 -1 -2 -3 -4 -5 -6 -7 -8 -9: prints anything
# BSD's own options, and those that take no value there.
options -J|--bz2decompress -M|--lzma -O -p --mmap --xz --decompress --include-dir=text
options -S: implies --recursive, follows-links
bsd options -X --context[=text]: prints anything
operands text read...
when --recursive: operands text read...=.
when --regexp|--file: operands read...
when --regexp|--file and --recursive: operands read...=.

# The word may be cut short, so all but these mean "recurse".
kind directory-action
    form read|skip
    form *: implies --recursive

alias egrep = grep -E
alias fgrep = grep -F
alias rgrep = grep -r
alias zegrep = zgrep -E
alias zfgrep = zgrep -F
alias bzegrep = bzgrep -E
alias bzfgrep = bzgrep -F
alias xzegrep = xzgrep -E
alias xzfgrep = xzgrep -F

example grep -rniE --include=*.go 'a|b' src => read-only, reads src
example grep --color KEY a.txt => read-only, reads a.txt
example grep --dir=rec KEY => read-only, reads .
example grep -e a -e b c => read-only, reads c
example grep -n3 a b => read-only, reads b
example grep -r --context 3 a => read-only, reads .
example grep -rX grep a => read-only, reads .
example zegrep KEY a.gz => read-only, reads a.gz
example grep --filter=pdf:sh a b => unknown
