# Netlify's command line.
program netlify|ntl
unchecked Netlify's CLI reference, from memory
shared-options -h|--help: help
options -v|--version: help
shared-options --debug --json --auth=text -s|--site=text --filter=text

command deploy: publishes, builds
    options -p|--prod --build --no-build -m|--message=text --alias=text -d|--dir=read-tree

command build, dev, serve: builds
    options --offline --context=text -p|--port=text

command dev:exec: builds
    operands command

command status, sites:list, functions:list: inspects
command login, logout, link, unlink, switch: changes

command env:list, env:get: reveals
    options --plain --context=text
    operands text

command env:set, env:import, sites:create, init, api: publishes
    operands argument...

command sites:delete, env:unset, blobs:delete: publishes, destroys
    options -f|--force
    operands text...

example netlify deploy --prod => publishes, builds
example netlify sites:delete a => publishes, destroys
example netlify env:list => reveals
