# Fly.io's command line.
program fly|flyctl
unchecked root.go of superfly/flyctl, and superfly/docs on status, logs, releases, machine, secrets, ssh and config
syntax booleans short-equals
shared-options -h|--help: help
shared-options -a|--app=text -c|--config=use -t|--access-token=text -j|--json -y|--yes --verbose

command version: not read-only

command status: inspects
    options --all --deployment --watch --rate=text

command logs: inspects
    options -n|--no-tail -r|--region=text -m|--machine=text

command releases: inspects
    options --image

command deploy, launch: publishes, builds
    options --remote-only --local-only --detach --no-cache --strategy=text -i|--image=text -e|--env=text
    operands list

command apps|app, volumes|volume|vol, postgres|pg, mpg, secrets, certs, ips, scale, storage, orgs: publishes
    operands argument...

command apps list|ls: inspects
    operands text

command apps show, status: not read-only
    operands text

command apps destroy|delete|remove|rm, unset: publishes, destroys
    options -f|--force
    operands text...

command machine|machines|m: publishes
    operands argument...

# A machine's configuration holds its environment.
command machine list|ls: inspects
    options -q|--quiet
    when --json: reveals

command machine status: inspects
    options -d|--display-config: reveals
    operands text

command machine destroy|remove|rm: publishes, destroys
    options -f|--force
    operands text...

command machine exec, run: publishes, executes
    operands argument...

command redis: publishes
    operands argument...

command redis list|ls: inspects

# It prints the URL, password and all.
command redis status: reveals
    operands text

command redis destroy|delete: publishes, destroys
    operands text

command destroy: publishes, destroys
    operands text

command ssh, console: executes
    options -C|--command=text -A|--address=text -u|--user=text -r|--region=text --machine=text --pty -q|--quiet
    operands text...

command config env, show: reveals

command auth whoami: inspects
command auth login, logout: changes
command auth token: reveals

command tokens: publishes, reveals
    operands text...

example fly deploy => publishes, builds
example flyctl volumes destroy vol_1 => publishes, destroys
example fly auth token => reveals
example fly ssh console => executes
example fly redis status db => reveals
example fly machine status 1 -d => inspects, reveals
example fly machine exec 1 ls => publishes, executes
example fly config env => reveals
