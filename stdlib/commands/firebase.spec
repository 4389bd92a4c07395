# Firebase's command line.
program firebase
unchecked Firebase's CLI reference, from memory
shared-options -h|--help: help
options -V|--version: help
shared-options -P|--project=text --account=text --token=text -j|--json --non-interactive -f|--force -c|--config=use

command deploy: publishes, builds
    options --only=text --except=text -m|--message=text

command serve, emulators:start: builds
    options --only=text --import=read

command emulators:exec: builds
    options --only=text --import=read
    operands script

command login, logout, use, init: changes
    operands text

command login:ci, functions:config:get, functions:secrets:access, apphosting:secrets:access: reveals
    operands text

command projects:list, apps:list, functions:list, functions:log, hosting:sites:list, hosting:channel:list: inspects

command *:delete, *:destroy, *:remove, *:bulkdelete: publishes, destroys
    options -r|--recursive --all-collections
    operands text...

command *: publishes
    operands argument...

example firebase deploy --only hosting => publishes, builds
example firebase firestore:delete --all-collections => publishes, destroys
example firebase login:ci => reveals
