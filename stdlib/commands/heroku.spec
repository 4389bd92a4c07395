# Heroku's command line.
program heroku
checked Heroku CLI 11.10.0
shared-options -h|--help: help
options -v|--version: help
shared-options -a|--app=text -r|--remote=text --json --confirm=text

command apps|list|apps:list, addons: inspects
    options -A|--all

command releases: inspects
    options -n|--num=text

command apps:info|info, ps, domains, status, pg:info|pg, auth:whoami|whoami, regions, maintenance, buildpacks: inspects

command logs: inspects
    options -t|--tail -n|--num=text -s|--source=text -d|--dyno-name|--dyno=text -p|--process-type|--ps=text

command config, config:get, auth:token, pg:credentials:url, redis:credentials, releases:info: reveals
    options -s|--shell
    operands text

command data:pg:credentials:url, pg:backups:url, git:credentials, ci:config, ci:config:get, drains: reveals
    operands text

command authorizations:info, clients:info: reveals
    operands text

command authorizations:create, authorizations:rotate, clients:create, clients:rotate: publishes, reveals
    operands text...

command run, run:detached, run:inside, ps:exec, console, rake, redis:cli: publishes, executes
    options -x|--exit-code --no-tty -e|--env=text -s|--size=text
    operands remote-command

command pg:psql|psql, data:pg:psql: publishes, executes
    options -c|--command=sql -f|--file=read
    operands text

command local|local:start: builds
    operands text...

command local:run: builds
    operands command

command login|auth:login, logout|auth:logout, git:remote: changes

command plugins:install: installs, changes
    operands text...

command apps:destroy|destroy|apps:delete, pg:reset, pg:backups:restore, pg:copy: publishes, destroys
    options -c=text: means --confirm
    operands text...

command addons:destroy|addons:remove, config:unset|config:remove, keys:clear, domains:clear: publishes, destroys
    options -c=text: means --confirm
    operands text...

command *:destroy, *:delete: publishes, destroys
    operands text...

command *: publishes
    operands argument...

example heroku logs -t -a shop => inspects
example heroku pg:reset DATABASE -a shop => publishes, destroys
example heroku config -a shop => reveals
example heroku run rails console => publishes, executes
example heroku addons:remove heroku-postgresql -c shop => publishes, destroys
example heroku authorizations:create => publishes, reveals
example heroku local:run git push => builds, runs git push
