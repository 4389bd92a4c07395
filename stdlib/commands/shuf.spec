# Shuf shuffles lines.
program shuf: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -e|--echo -r|--repeat -z|--zero-terminated -i|--input-range=text -n|--head-count=text
options -o|--output=write --random-source=read
operands read...
when --echo: operands text...
alias gshuf = shuf: unknown

example shuf -n 1 a => read-only, reads a
example shuf -e a b => read-only
example shuf -o b a => changes, writes b
