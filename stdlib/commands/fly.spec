# Fly.io's command line.
program fly|flyctl
unchecked flyctl's reference, from memory
syntax booleans short-equals
shared-options -h|--help: help
shared-options -a|--app=text -c|--config=use -t|--access-token=text -j|--json -y|--yes --verbose

command version: not read-only

command status, logs, releases: inspects
    options --all -n|--no-tail -r|--region=text

command deploy, launch: publishes, builds
    options --remote-only --local-only --detach --no-cache --strategy=text -i|--image=text -e|--env=text
    operands list

command apps|app, machine|machines|m, volumes|volume|vol, postgres|pg, redis, secrets, certs, ips, scale: publishes
    operands argument...

command apps list|ls, show, status: inspects
    operands text

command apps destroy|delete|remove|rm, unset: publishes, destroys
    options -f|--force
    operands text...

command destroy: publishes, destroys
    operands text

command ssh, console: executes
    options -C|--command=text
    operands text...

command auth whoami: inspects
command auth login, logout: changes
command auth token: reveals

command tokens: publishes, reveals
    operands text...

example fly deploy => publishes, builds
example flyctl volumes destroy vol_1 => publishes, destroys
example fly auth token => reveals
example fly ssh console => executes
