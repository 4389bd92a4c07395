# Runcon runs a command in another security context. Without options, that is its first operand.
program runcon
checked GNU coreutils 9.1
syntax abbreviations stop-at-operand
options --help --version: help
options -c|--compute -u|--user=text -r|--role=text -t|--type=text -l|--range=text
operands text command
when --compute|--user|--role|--type|--range: operands command

example runcon -t app_t rm a => runs rm a
