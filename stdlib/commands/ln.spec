# Ln makes links. A link shows its target under another name, so the target counts as read.
program ln: changes, links, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
bsd syntax stop-at-operand
options --help --version: help
options -b -d|-F|--directory -f|--force -i|--interactive -L|--logical -n|--no-dereference -P|--physical -r|--relative
options -s|--symbolic -T|--no-target-directory -v|--verbose --backup[=text] -S|--suffix=text
options -t|--target-directory=destination
# BSD's own.
options -h -w
operands read... destination=.
when --target-directory: operands read...
alias gln = ln: unknown

example ln -sfn ../a gen/l => changes, reads ../a, writes gen/l
example ln -s /etc/hosts => changes, reads /etc/hosts, writes .
