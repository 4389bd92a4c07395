# Programs of this name, for Node, Python and Ruby, run a command with the variables of a file.
program dotenv
unchecked the READMEs of dotenv-cli, python-dotenv and Ruby's dotenv, from memory
options -h|--help --version: help
options -e=use -f|--file=use -v=text -c=text -q|--quote=text -o|--override|--overload --no-expand
options -p=text --debug: reveals
operands command

command run
    options --override --no-override
    operands command

command list, get: reveals
    options --format=text
    operands text

command set, unset: changes
    operands text...

example dotenv -e .env.test -- git push => runs git push
example dotenv run -- git push => runs git push
example dotenv list => reveals
