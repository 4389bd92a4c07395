# Heroku's command line.
program heroku
unchecked Heroku's CLI reference, from memory
shared-options -h|--help: help
options -v|--version: help
shared-options -a|--app=text -r|--remote=text --json -c|--confirm=text

command apps|list, apps:info|info, ps, releases, addons, domains, status, pg:info, auth:whoami|whoami: inspects

command logs: inspects
    options -t|--tail -n|--num=text -s|--source=text -d|--dyno=text

command config, config:get, auth:token, pg:credentials:url, redis:credentials, releases:info: reveals
    options -s|--shell
    operands text

command run, run:detached, ps:exec: publishes, executes
    operands remote-command

command pg:psql|psql: publishes, executes
    options -c|--command=sql -f|--file=read
    operands text

command local: builds
    operands text...

command login|auth:login, logout|auth:logout, git:remote: changes

command plugins:install: installs, changes
    operands text...

command apps:destroy|destroy|apps:delete, pg:reset, pg:backups:restore, pg:copy: publishes, destroys
    operands text...

command *:destroy, *:delete: publishes, destroys
    operands text...

command *: publishes
    operands argument...

example heroku logs -t -a shop => inspects
example heroku pg:reset DATABASE -a shop => publishes, destroys
example heroku config -a shop => reveals
example heroku run rails console => publishes, executes
