# Pass keeps passwords in files that gpg encrypts.
program pass
checked pass 1.7.4
options --help --version: help
default show

command show: reveals
    options -c|--clip[=text] -q|--qrcode[=text]
    operands text

# With the name of an entry, ls shows it.
command ls|list
    operands text
    when operand: reveals
    when no operand: inspects

command find|search: inspects
    operands text...

command grep, otp: reveals
    operands text...

command init: changes
    options -p|--path=text
    operands text...

command edit, mv|rename, cp|copy: changes
    options -f|--force
    operands text...

command insert|add: changes
    options -e|--echo -m|--multiline -f|--force
    operands text

command generate: changes, reveals
    options -n|--no-symbols -c|--clip -q|--qrcode -i|--in-place -f|--force
    operands text text

command rm|remove|delete: changes, destroys
    options -r|--recursive -f|--force
    operands text

command git: executes, uncertain
    syntax no-options
    operands argument...

command help, version: read-only

example pass work/db => reveals
example pass rm work/db => changes, destroys
example pass git push => executes, unknown
example pass ls => inspects
