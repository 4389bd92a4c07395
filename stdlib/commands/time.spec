# Time runs a command, and says how long it took.
program time: transparent, confines-writes
checked GNU time 1.9
syntax abbreviations
options --help -V|--version: help
options -a|--append -p|--portability -q|--quiet -v|--verbose -h -f|--format=text
options -l
# Seen through, "time -o a ls" would empty a file with no rule.
options -o|--output=write: not read-only
operands command
alias gtime = time: unknown

example time -p make => runs make
example time -o t.txt make => changes, writes t.txt, runs make
