# Podman builds images and runs containers, with Docker's commands.
program podman
checked podman 5.8.2
syntax booleans short-equals
shared-options -h|--help: help
options -v|--version: help
options --log-level=text
options -r|--remote -c|--connection=text --identity=use: not read-only
options --url=host: fetches

kind volume
    form <mounted>:*
    form *

kind mounted
    form /*|.*|~*: also read {}
    form *

kind mount
    form <mount>,<mount>
    form src=<mounted>|source=<mounted>
    form *

kind secret
    form <secret>,<secret>
    form src=<read>|source=<read>
    form *

kind dockerfile
    form -: executes
    form <read>

kind context
    form *://*|git@*|github.com/*: fetches, installs
    form *=<context>
    form <read>

kind copied
    form /*|.*: also read-tree {}
    form *:*|-
    form <read-tree>

kind copy
    form /*|.*: also write {}
    form *:*|-
    form <write>

set creating
    options -d|--detach -i|--interactive -t|--tty --rm --init --privileged --read-only --replace --name=text
    options -e|--env=text -p|--publish=text -w|--workdir=text -u|--user=text -l|--label=text --network=text --pod=text
    options --platform=text --pull=text --restart=text --userns=text --cap-add=text --security-opt=text -m|--memory=text
    options -v|--volume=volume --mount=mount --env-file=use --entrypoint=code

command container run, create: changes, installs
    syntax booleans short-equals stop-at-operand
    use creating
    operands text remote-command

command container exec: executes
    syntax booleans short-equals stop-at-operand
    options -d|--detach -i|--interactive -l|--latest --no-session --privileged -t|--tty
    options --detach-keys=text -e|--env=text -u|--user=text -w|--workdir=text
    options --env-file=use
    operands text remote-command

command container ls|list|ps: read-only
    options -a|--all -l|--latest --no-trunc --noheading --ns -p|--pod -q|--quiet -s|--size
    options -f|--filter=text --format=text -n|--last=text --sort=text -w|--watch=text

command container logs, stats: read-only
    options --color -f|--follow -l|--latest -n|--names -t|--timestamps -a|--all --no-reset --no-stream --no-trunc
    options --since=text --tail=text --until=text --format=text -i|--interval=text
    operands text...

command container port, diff: read-only
    operands text...

# Further words go to ps.
command container top: read-only
    operands text

# It shows the container's environment.
command container inspect: reveals
    options -l|--latest -s|--size
    options -f|--format=text
    operands text...

command inspect: reveals
    options -l|--latest -s|--size
    options -f|--format=text -t|--type=text
    operands text...

command container start, stop, restart, kill, pause, unpause, rename, attach, wait: changes
    options -a|--all -t|--time=text -s|--signal=text
    operands text...

command container update, commit: changes
    options -m=text -a|--author=text -c|--change=text --message=text --memory=text --cpus=text --restart=text
    operands text...

command container cp: changes
    options -a|--archive -L|--follow-link -q|--quiet
    operands copied copy

command container export: changes
    options -o|--output=write
    operands text

# Removing a container that runs, or its volumes, loses what they hold.
command container rm|remove: changes
    options -l|--link -f|--force -v|--volumes -a|--all
    operands text...
    when --force|--volumes: destroys

command container prune: changes, destroys
    options -f|--force --filter=text

command image ls|list, history: read-only
    options -a|--all --digests --history --no-trunc -n|--noheading -q|--quiet -H|--human
    options -f|--filter=text --format=text --sort=text
    operands text...

command image inspect: read-only
    options -f|--format=text
    operands text...

command image build: builds, changes
    options -t|--tag=text -f|--file=dockerfile --build-arg=text --target=text --platform=text --secret=secret --no-cache
    options --pull[=text] -q|--quiet
    operands context

command image pull: installs, changes
    options -a|--all-tags -q|--quiet --platform=text
    operands text

command image push: publishes
    options -a|--all-tags -q|--quiet --platform=text
    operands text text

command image tag: changes
    operands text...

command image rm|remove|rmi: changes
    options -f|--force --no-prune -a|--all
    operands text...

command image prune: changes
    options -f|--force --filter=text
    options -a|--all: destroys

command image save: changes
    options -o|--output=write --platform=text
    operands text...

command image load, import: changes
    options -i|--input=read -q|--quiet
    operands context text

command network ls|list: read-only
    options --no-trunc -n|--noheading -q|--quiet
    options -f|--filter=text --format=text

command network inspect: read-only
    options -f|--format=text
    operands text...

command network create, connect, disconnect, rm|remove, prune: changes
    options -f|--force --internal --attachable -d|--driver=text --subnet=text --gateway=text --alias=text --label=text
    options --filter=text
    operands text...

command volume ls|list: read-only
    options -n|--noheading -q|--quiet
    options -f|--filter=text --format=text
    operands text...

command volume inspect: inspects
    options -f|--format=text
    operands text...

command volume create: changes
    options -d|--driver=text -o|--opt=text --label=text --name=text
    operands text

command volume rm|remove, prune: changes, destroys
    options -f|--force -a|--all --filter=text
    operands text...

command system info, df: read-only
    options -v|--verbose
    options -f|--format=text

command system events: read-only
    options --no-trunc --stream
    options -f|--filter=text --format=text --since=text --until=text

command system prune: changes, destroys
    options -a|--all -f|--force --volumes --filter=text

command version: read-only
    options -f|--format=text

command help: read-only
    operands text...

command search: inspects
    options -f|--filter=text --format=text --limit=text --no-trunc
    operands remote-image

# A name with a dot or a colon before a slash is on a host of its own.
kind remote-image
    form *.*/*|*:*/*|localhost/*: fetches
    form *

command login, logout: changes
    options -u|--username=text -p|--password=text --password-stdin
    operands host

command manifest inspect: inspects
    options -v|--verbose
    operands remote-image...

command manifest create, annotate, rm: changes
    operands text...

command manifest push: publishes
    options -p|--purge
    operands text

command secret ls|list: inspects

command secret create: publishes
    operands text read

command secret rm|remove: publishes, destroys
    operands text...

alias podman run = podman container run
alias podman create = podman container create
alias podman exec = podman container exec
alias podman logs = podman container logs
alias podman port = podman container port
alias podman diff = podman container diff
alias podman stats = podman container stats
alias podman top = podman container top
alias podman start = podman container start
alias podman stop = podman container stop
alias podman restart = podman container restart
alias podman kill = podman container kill
alias podman pause = podman container pause
alias podman unpause = podman container unpause
alias podman rename = podman container rename
alias podman attach = podman container attach
alias podman wait = podman container wait
alias podman update = podman container update
alias podman commit = podman container commit
alias podman cp = podman container cp
alias podman export = podman container export
alias podman rm = podman container rm
alias podman build = podman image build
alias podman history = podman image history
alias podman pull = podman image pull
alias podman push = podman image push
alias podman tag = podman image tag
alias podman save = podman image save
alias podman load = podman image load
alias podman import = podman image import
alias podman ps = podman container ls
alias podman images = podman image ls
alias podman rmi = podman image rm
alias podman info = podman system info
alias podman events = podman system events

command system reset: changes, destroys
    options -f|--force

command pod ps|ls|list, logs: read-only
    operands text

command pod create, start, stop, restart, rm, prune: changes
    options -f|--force: destroys
    options -a|--all -n|--name=text -p|--publish=text
    operands text...

command machine ls|list, info: inspects

command machine init, start, stop, set: changes
    operands text

command machine rm, reset: changes, destroys
    options -f|--force
    operands text

command machine ssh: executes
    operands remote-command

command unshare
    operands command

command compose
    options -f|--file=read -p|--project-name=text --profile=text --env-file=use

command compose ps, logs: builds
    options -f|--follow -a|--all --tail=text
    operands text...

command compose up, build, start, stop, restart: changes, builds
    options -d|--detach --build
    operands text...

command compose down: changes
    options -v|--volumes: destroys
    operands text...

command compose run, exec: changes, builds
    options --rm -T -e|--env=text
    operands text remote-command

command compose config: builds, reveals
alias podman-compose = podman compose

example podman ps -a => read-only
example podman run --rm alpine ls => changes, installs, executes
example podman system reset => changes, destroys
example podman inspect web => reveals
example podman push a/b => publishes
