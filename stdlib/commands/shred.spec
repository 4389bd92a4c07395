# Shred overwrites files, so that nothing can bring them back.
program shred: changes, destroys, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -f|--force -u -v|--verbose -x|--exact -z|--zero -n|--iterations=text -s|--size=text --remove[=text]
options --random-source=read
operands write...
alias gshred = shred: unknown

example shred -u key.pem => changes, destroys, writes key.pem
