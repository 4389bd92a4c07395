# Vercel's command line. Without a subcommand it deploys the directory.
program vercel|vc: publishes
checked Vercel CLI 48.12.1
shared-options -h|--help: help
options -v|--version: help
shared-options -d|--debug --no-color -S|--scope=text -t|--token=text --cwd=directory -A|--local-config=use
# It links the directory to a project without asking, and may create one.
shared-options -y|--yes
default deploy

command deploy: publishes
    options --prod --prebuilt -f|--force --no-wait --target=text -e|--env=text -b|--build-env=text
    operands read

command dev, build: builds
    options --prod -l|--listen=text
    operands list

command whoami: inspects

command ls|list: inspects
    options --prod --environment=text -m|--meta=text -N|--next=text -p|--policy=text -s|--status=text
    operands text
    when --yes: changes

command inspect, logs: inspects
    options -j|--json -f|--follow -l|--logs --wait --timeout=text
    operands text

command help, open: not read-only
    operands text

command init, install|i, integration: installs, changes, publishes
    operands text...

command curl, bisect: publishes, executes
    operands argument...

command blob, cache, git: publishes
    operands argument...

command blob del, purge, dangerously-delete: publishes, destroys
    operands text...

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
    when --yes: changes

command project rm|remove: publishes, destroys
    operands text

command env ls|list: inspects
    operands text...
    when --yes: changes

command env add, update: publishes
    operands text...

command env rm|remove: publishes, destroys
    operands text...

command env pull: changes
    options --environment=text
    operands output=.env.local

command env run: builds
    operands command

kind output
    form /dev/*: reveals
    form <write>

example vercel --prod => publishes
example vercel whoami => inspects
example vercel rm shop --yes => publishes, destroys
example vercel ls --yes => inspects, changes
example vercel env pull => changes, writes .env.local
example vercel blob del a => publishes, destroys
