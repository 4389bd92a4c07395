# Docker builds images and runs containers. Most short commands are other names for those of a group.
program docker
checked docker 29.5.2
syntax booleans short-equals
shared-options -h|--help: help
options -v|--version: help
options -D|--debug --tls --tlsverify --tlscacert=use --tlscert=use --tlskey=use -l|--log-level=text
options -H|--host=host: fetches
options -c|--context=text: not read-only
# The configuration names helpers and plugins, which are programs.
options --config=use: builds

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

kind output
    form <output>,<output>
    form -
    form type=registry|push=true: publishes
    form dest=<write>
    form *=*
    form <write>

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
    options --init -i|--interactive --no-healthcheck --oom-kill-disable --privileged -P|--publish-all -q|--quiet
    options --read-only --rm -t|--tty --use-api-socket
    options --add-host=text --annotation=text -a|--attach=text --cap-add=text --cap-drop=text --cgroup-parent=text
    options --cgroupns=text --cpu-period=text --cpu-quota=text -c|--cpu-shares=text --cpus=text --cpuset-cpus=text
    options --cpuset-mems=text --device=text --device-cgroup-rule=text --dns=text --dns-option=text --dns-search=text
    options --domainname=text -e|--env=text --expose=text --gpus=text --group-add=text --health-interval=text
    options --health-retries=text --health-timeout=text -h|--hostname=text --ip=text --ip6=text --ipc=text
    options --isolation=text -l|--label=text --link=text --link-local-ip=text --log-driver=text --log-opt=text
    options --mac-address=text -m|--memory=text --memory-reservation=text --memory-swap=text --memory-swappiness=text
    options --name=text --network=text --network-alias=text --oom-score-adj=text --pid=text --pids-limit=text
    options --platform=text -p|--publish=text --pull=text --restart=text --runtime=text --security-opt=text
    options --shm-size=text --stop-signal=text --stop-timeout=text --storage-opt=text --sysctl=text --tmpfs=text
    options --ulimit=text -u|--user=text --userns=text --uts=text --volume-driver=text --volumes-from=text
    options -w|--workdir=text
    options --cidfile=write --entrypoint=code --env-file=use --health-cmd=code --label-file=read --mount=mount
    options -v|--volume=volume

command container run, create: changes, installs
    syntax booleans short-equals stop-at-operand
    use creating
    options -d|--detach --sig-proxy
    options --detach-keys=text
    operands text remote-command
    # A command that the caller chooses can print the variables.
    when 2 operands: treats --env-file as argument

command container exec: executes
    syntax booleans short-equals stop-at-operand
    options -d|--detach -i|--interactive --privileged -t|--tty
    options --detach-keys=text -e|--env=text -u|--user=text -w|--workdir=text
    options --env-file=argument
    operands text remote-command

command container ls|list|ps: read-only
    options -a|--all -l|--latest --no-trunc -q|--quiet -s|--size
    options -f|--filter=text --format=text -n|--last=text

command container logs, stats: read-only
    options --details -f|--follow -t|--timestamps -a|--all --no-stream --no-trunc
    options --since=text -n|--tail=text --until=text --format=text
    operands text...

command container port, diff: read-only
    operands text...

# Further words go to ps.
command container top: read-only
    operands text

# It shows the container's environment.
# A template that picks one field of the state prints no environment.
set inspecting
    options -s|--size -f|--format=text
    when --format={{.State.Status}}|{{.State.Running}}|{{.State.ExitCode}}|{{.State.Health.Status}}: not reveals, inspects

command container inspect: reveals
    use inspecting
    operands text...

command inspect: reveals
    use inspecting
    options --type=text
    operands text...

command container start, stop, restart, kill, pause, unpause, rename, attach, wait: changes
    options -a|--attach -i|--interactive
    options --checkpoint=text --detach-keys=text -s|--signal=text -t|--timeout=text
    options --checkpoint-dir=list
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
    options -l|--link -f|--force -v|--volumes
    operands text...
    when --force|--volumes: destroys

command container prune: changes, destroys
    options -f|--force --filter=text

command image ls|list, history: read-only
    options -a|--all --digests --no-trunc -q|--quiet --tree -H|--human
    options -f|--filter=text --format=text --platform=text
    operands text...

command image inspect: read-only
    options -f|--format=text --platform=text
    operands text...

command image build: builds, changes
    options --check --load --no-cache --pull -q|--quiet -D|--debug
    options --add-host=text --allow=text --annotation=text --attest=text --build-arg=text --build-context=context
    options --cache-from=text --call=text --cgroup-parent=text --label=text --network=text --no-cache-filter=text
    options --platform=text --progress=text --provenance=text --sbom=text --shm-size=text --ssh=text -t|--tag=text
    options --target=text --ulimit=text --builder=text
    options --cache-to=output -f|--file=dockerfile --iidfile=write --metadata-file=write -o|--output=output
    options --secret=secret
    options --push: publishes
    options --rm --force-rm --compress --squash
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
    options -f|--force --no-prune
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
    options --no-trunc -q|--quiet
    options -f|--filter=text --format=text

command network inspect: read-only
    options -v|--verbose
    options -f|--format=text
    operands text...

command network create, connect, disconnect, rm|remove, prune: changes
    options -f|--force --internal --attachable -d|--driver=text --subnet=text --gateway=text --alias=text --label=text
    options --filter=text
    operands text...

command volume ls|list: read-only
    options --cluster -q|--quiet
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

alias docker run = docker container run
alias docker create = docker container create
alias docker exec = docker container exec
alias docker logs = docker container logs
alias docker port = docker container port
alias docker diff = docker container diff
alias docker stats = docker container stats
alias docker top = docker container top
alias docker start = docker container start
alias docker stop = docker container stop
alias docker restart = docker container restart
alias docker kill = docker container kill
alias docker pause = docker container pause
alias docker unpause = docker container unpause
alias docker rename = docker container rename
alias docker attach = docker container attach
alias docker wait = docker container wait
alias docker update = docker container update
alias docker commit = docker container commit
alias docker cp = docker container cp
alias docker export = docker container export
alias docker rm = docker container rm
alias docker build = docker image build
alias docker history = docker image history
alias docker pull = docker image pull
alias docker push = docker image push
alias docker tag = docker image tag
alias docker save = docker image save
alias docker load = docker image load
alias docker import = docker image import
alias docker ps = docker container ls
alias docker images = docker image ls
alias docker rmi = docker image rm
alias docker info = docker system info
alias docker events = docker system events
alias docker builder build = docker image build

command builder prune: changes
    options -a|--all -f|--force --filter=text --keep-storage=text

command buildx
    shared-options --builder=text

alias docker buildx build|b = docker image build

command buildx bake|f: builds, changes
    options -f|--file=read --set=text --progress=text --load --no-cache --pull --print
    options --push: publishes
    operands text...

command buildx ls, du, version: inspects

command buildx create, use, stop, rm, prune, inspect: changes
    options -f|--force -a|--all --use --bootstrap --name=text --driver=text --platform=text
    operands text

command buildx imagetools inspect: inspects
    options --raw --format=text
    operands remote-image

command buildx imagetools create: publishes
    options -t|--tag=text
    operands text...

command context ls|list, show, inspect: read-only
    options -q|--quiet --format=text
    operands text...

command context use, create, update, import, rm|remove: changes
    options -f|--force --docker=text --description=text
    operands text...

command context export: reveals
    operands text write

command plugin ls|list: inspects

command plugin install, upgrade: installs, changes
    operands text...

command service ls|list, ps, logs: inspects
    options -f|--follow --no-trunc --tail=text
    operands text...

command service inspect: reveals
    operands text...

command service create, update, scale, rollback: publishes
    operands text...

command service rm|remove: publishes, destroys
    operands text...

command stack ls|list, ps, services: inspects
    operands text

command stack deploy|up: publishes
    options -c|--compose-file=read --with-registry-auth
    operands text

command stack rm|remove|down: publishes, destroys
    operands text...

command swarm init, join, update: changes
    operands text

command swarm join-token, unlock-key: reveals
    operands text

command swarm leave: changes
    options -f|--force: destroys

command compose
    options -p|--project-name=text --profile=text -f|--file=compose-file --ansi=text --progress=text --parallel=text
    options --compatibility --all-resources
    options -v|--version: help
    # Its errors quote the file of variables.
    options --env-file=use --project-directory=list: not read-only
    shared-options --dry-run

kind compose-file
    form *://*|*@*:*|github.com/*|*.git|*.git#*: fetches
    form <read>

set compose-dry
    when --dry-run: dry-run

command compose ps, ls|list, images, top, port, events, stats, volumes: read-only
    options -a|--all --no-trunc --orphans -q|--quiet --services --json --no-stream
    options --filter=text --format=text --status=text --index=text --protocol=text --since=text --until=text
    operands text...

command compose logs: read-only
    options -f|--follow --no-color --no-log-prefix -t|--timestamps
    options --index=text --since=text -n|--tail=text --until=text
    operands text...

command compose version: read-only
    options --short
    options -f|--format=text

# The whole configuration holds the values of variables.
command compose config|convert: builds
    options --environment --images --lock-image-digests --models --networks --no-consistency --no-env-resolution
    options --no-interpolate --no-normalize --no-path-resolution --profiles -q|--quiet --resolve-image-digests
    options --services --variables --volumes
    options --format=text --hash=text
    options -o|--output=write
    operands text...
    when no --quiet|--services|--volumes|--networks|--profiles|--images|--hash: reveals, treats --env-file as read
    when --environment|--variables: reveals, treats --env-file as read
    when no --quiet|--services|--volumes|--networks|--profiles|--images|--hash|--env-file: also argument .env

command compose up, create, watch: changes, builds
    use compose-dry
    options --abort-on-container-exit --abort-on-container-failure --always-recreate-deps --attach-dependencies --build
    options -d|--detach --force-recreate --menu --no-build --no-color --no-deps --no-log-prefix --no-recreate --no-start
    options --quiet-build --quiet-pull --remove-orphans --timestamps --wait -w|--watch -y|--yes
    options -V|--renew-anon-volumes: destroys
    options --no-up --prune --quiet
    options --attach=text --exit-code-from=text --no-attach=text --pull=text --scale=text -t|--timeout=text
    options --wait-timeout=text
    operands text...

command compose build: changes, builds
    use compose-dry
    options --check --no-cache --print --pull -q|--quiet --with-dependencies
    options --build-arg=text --builder=text -m|--memory=text --provenance=text --sbom=text --ssh=text
    options --push: publishes
    operands text...

command compose start, stop, restart, kill, pause, unpause, scale, wait, attach: changes
    use compose-dry
    options --wait --no-deps --remove-orphans
    options --wait-timeout=text -t|--timeout=text -s|--signal=text
    operands text...

command compose down, rm: changes
    use compose-dry
    options -v|--volumes: destroys
    options --remove-orphans -f|--force -s|--stop
    options --rmi=text -t|--timeout=text
    operands text...

command compose run: changes, builds
    syntax booleans short-equals stop-at-operand
    options --build -d|--detach -i|--interactive --no-deps -T|--no-tty -q|--quiet --quiet-build --quiet-pull
    options --remove-orphans --rm -P|--service-ports --use-aliases
    options --cap-add=text --cap-drop=text -e|--env=text -l|--label=text --name=text -p|--publish=text --pull=text
    options -u|--user=text -w|--workdir=text
    options --entrypoint=code --env-from-file=use -v|--volume=volume
    operands text remote-command
    when 2 operands: treats --env-from-file as argument

command compose exec: executes
    syntax booleans short-equals stop-at-operand
    options -i|--interactive -t|--tty
    options -d|--detach -T|--no-tty --privileged
    options -e|--env=text --index=text -u|--user=text -w|--workdir=text
    operands text remote-command

command compose cp: changes
    options -a|--archive -L|--follow-link --all --index=text
    operands copied copy

command compose pull: installs, changes
    use compose-dry
    options --ignore-buildable --ignore-pull-failures --include-deps -q|--quiet
    operands text...

command compose push, publish: publishes
    use compose-dry
    options --ignore-push-failures --include-deps -q|--quiet
    operands text...

alias docker-compose = docker compose

example docker ps -a --format '{{.Names}}' => read-only
example docker logs -f --tail 20 web => read-only
example docker image inspect x => read-only
example docker -H ssh://h ps => fetches
example docker top web e => unknown
example docker run --rm -it -v ./src:/src alpine ls -l => changes, installs, executes, reads ./src
example docker exec -it web sh => executes
example docker volume rm data => changes, destroys
example docker rm web => changes
example docker inspect web => reveals
example docker push a/b => publishes
example docker build -t a . => builds, changes
example docker cp web:/a.txt b.txt => changes, writes b.txt
example docker compose -f dev.yml logs -f => read-only, reads dev.yml
example docker compose -f https://example.com/a.git ps => fetches
example docker compose -p down up -d => changes, builds
example docker-compose down -v => changes, destroys
example docker compose --dry-run down -v => nothing
example docker compose config => builds, reveals
example docker compose config --services => builds
example docker compose --env-file .env config => builds, reveals, reads .env
example docker compose config -q -o type=registry => builds, changes
example docker run --env-file .env alpine env => changes, installs, reveals, executes
example docker build --push -t a/b . => builds, changes, publishes
example docker inspect -f '{{.State.Status}}' web => inspects
example docker inspect -f '{{.State.Status}}{{.Config.Env}}' web => reveals
