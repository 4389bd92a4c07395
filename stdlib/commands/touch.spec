# Touch makes files, or sets their times.
program touch: changes, accept-edits
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a -c|--no-create -f -h|--no-dereference -m -d|--date=text --time=text
bsd syntax stop-at-operand
options -t=text -A=text -r|--reference=list
operands write...
alias gtouch = touch: unknown

example touch -t 202401010000 a => changes, writes a
example touch a -r gen/b => changes, writes gen/b
