# Firebase's command line.
program firebase
checked firebase-tools 15.38.1
shared-options -h|--help: help
options -V|--version: help
shared-options -P|--project=text --account=text --token=text -j|--json --non-interactive -f|--force -c|--config=use

command deploy: publishes, builds
    options --only=text --except=text -m|--message=text -p|--public=read-tree

# The directory of --import is optional, but may be the next word.
command serve, emulators:start: builds
    options --only=text --import[=read]
    operands read

command emulators:exec: builds
    options --only=text --import[=read]
    operands script
    when --import and 2 operands: operands seed-or-script...

command login, logout, use, init: changes
    operands text

command login:ci, functions:config:get, functions:secrets:access, apphosting:secrets:access: reveals
    operands text

# These hand out the users' password hashes, and the functions' configuration.
command auth:export, functions:config:export: reveals
    operands write

command projects:list, apps:list, functions:list, hosting:sites:list, hosting:channel:list: inspects

command functions:log: inspects
    options --only=text -n|--lines=text

command functions:shell, dataconnect:sql:shell, dataconnect:execute: publishes, executes
    operands argument...

# These replace what was there.
command database:set, database:import, functions:config:unset, functions:deletegcfartifacts: publishes, destroys
    operands argument...

command *:delete, *:destroy, *:remove, *:bulkdelete, *:prune, *:uninstall: publishes, destroys
    options -r|--recursive --all-collections --shallow --database=text
    operands text...

command *: publishes
    operands argument...

kind seed-or-script
    form <script>: also read {}

example firebase deploy --only hosting => publishes, builds
example firebase firestore:delete --all-collections => publishes, destroys
example firebase login:ci => reveals
example firebase functions:secrets:prune => publishes, destroys
example firebase auth:export a.json => reveals, changes, writes a.json
example firebase emulators:exec --import seed 'npm test' => builds, executes, reads seed, runs npm test
example firebase emulators:exec 'git push' --import seed => builds, executes, reads seed, runs git push
