# Netlify's command line.
program netlify|ntl
checked Netlify CLI 26.2.0
shared-options -h|--help: help
options -v|--version: help
shared-options --debug --json --auth=text -s|--site=text --filter=text

command deploy: publishes, builds
    options -p|--prod --build --no-build -m|--message=text --alias=text -d|--dir=read-tree
    options -f|--functions=read-tree --context=text --prod-if-unlocked --timeout=text --trigger

command build, dev|develop, serve, functions:build|function:build, functions:serve|function:serve: builds
    options --offline --context=text -p|--port=text

command dev:exec: builds
    operands command

command status, sites:list, sites:search, teams:list, functions:list|function:list: inspects
    operands text

command login, logout, link, unlink, switch: changes

command env:list, env:get: reveals
    options --plain --context=text
    operands text

command env:set, env:clone|env:migrate, blobs:set|blob:set, sites:create, create, init, api: publishes
    operands argument...

command env:import: publishes, reveals
    operands read

command agents:create|agents:run: publishes, executes
    operands argument...

command database|db reset: changes, destroys

command sites:delete, env:unset|env:delete|env:remove, blobs:delete|blob:delete: publishes, destroys
    options -f|--force
    operands text...

example netlify deploy --prod => publishes, builds
example netlify sites:delete a => publishes, destroys
example netlify env:list => reveals
example netlify env:remove A => publishes, destroys
example netlify env:import .env => publishes, reveals, reads .env
