# Programs of this name, for Node, Python and Ruby, run a command with the variables of a file.
program dotenv
unchecked the source of dotenv-cli 11.1.0 and of Ruby's dotenv 2.4.0, and python-dotenv's help; their options differ
options -h|--help --version: help
options -e=use -f|--file=use -v=assignment -c=maybe -q|--quote=maybe -o|--override|--overload --no-expand
options --export=text --quiet[=text]
options -p=text --debug: reveals
operands command

# Node's takes the next word only if it is no option.
kind maybe
    form --
    form -*: uncertain
    form *

command run
    options --override --no-override
    operands command

command list, get: reveals
    options --format=text
    operands text

command set, unset: changes
    operands text...
    when no --file: also write .env
    when --file: treats --file as write

example dotenv -e .env.test -- git push => runs git push
example dotenv run -- git push => runs git push
example dotenv list => reveals
example dotenv -c -- git push => runs git push
example dotenv -c -e .env -- git push => unknown
example dotenv set A 1 => changes, writes .env
example dotenv -f a.env set A 1 => changes, writes a.env
