# Vercel's command line. Without a subcommand it deploys the directory.
program vercel|vc: publishes
unchecked Vercel's CLI reference, from memory
shared-options -h|--help: help
options -v|--version: help
shared-options -d|--debug -y|--yes --no-color -S|--scope=text -t|--token=text --cwd=directory -A|--local-config=use
default deploy

command deploy: publishes
    options --prod --prebuilt -f|--force --no-wait --target=text -e|--env=text -b|--build-env=text
    operands read

command dev, build: builds
    options --prod -l|--listen=text
    operands list

command whoami, ls|list, inspect, logs: inspects
    options --prod --json -f|--follow
    operands text

command login, logout, link, switch, pull: changes
    options --environment=text
    operands text

command promote, rollback, redeploy: publishes
    operands text

command remove|rm: publishes, destroys
    options -s|--safe
    operands text...

command project|projects, domains, dns, alias, certs, teams: publishes
    operands text...

command project ls|list, inspect: inspects
    operands text

command project rm|remove: publishes, destroys
    operands text

command env ls|list: inspects
    operands text...

command env add, update: publishes
    operands text...

command env rm|remove: publishes, destroys
    operands text...

command env pull: changes
    options --environment=text
    operands output

command env run: builds
    operands command

kind output
    form /dev/*: reveals
    form <write>

example vercel --prod => publishes
example vercel whoami => inspects
example vercel rm shop --yes => publishes, destroys
