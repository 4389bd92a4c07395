# Sort sorts lines.
program sort: read-only, prints input
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -b|--ignore-leading-blanks -d|--dictionary-order -f|--ignore-case -g|--general-numeric-sort
options -i|--ignore-nonprinting -M|--month-sort -h|--human-numeric-sort -n|--numeric-sort -R|--random-sort -r|--reverse
options -V|--version-sort -m|--merge -s|--stable -u|--unique -z|--zero-terminated --sort=text --batch-size=text
options -k|--key=text -S|--buffer-size=text -t|--field-separator=text --parallel=text
options -c -C --check[=text]
options -o|--output=write -T|--temporary-directory=write --compress-program=script --files0-from=file-list
options --random-source=read
options --debug: prints anything
# BSD's own.
options --heapsort --mergesort --mmap --qsort --radixsort
operands read...
alias gsort = sort: unknown

example sort --compress-program=sh a => executes, runs sh
example sort -k2,2n -t, a => read-only, reads a
example sort -uo b a => changes, writes b
example sort --out=b a => changes, writes b
