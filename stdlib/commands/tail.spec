# Tail prints the end of files.
program tail: read-only, prints input
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options --debug -F -q|--quiet|--silent --retry -z|--zero-terminated -n|--lines=text --max-unchanged-stats=text
options --pid=text -s|--sleep-interval=text
bsd syntax stop-at-operand
options -NUMBER -r
options -c|--bytes=text -b|--blocks=text -v|--verbose -NUMBER*: prints anything
# Only the long spelling can have a value, so -fn5 is a cluster.
options -f: means --follow
options --follow[=text]
operands read...
alias gtail = tail: unknown

example tail -fn5 a.log => read-only, reads a.log
example tail -n +2 a => read-only, reads a
example tail -5c a => read-only, reads a
