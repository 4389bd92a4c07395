# Mongorestore loads a dump into MongoDB.
program mongorestore: publishes
checked mongorestore 100.13.0
options --help --version: help
options -h|--host=host --uri=host --port=text -u|--username=text -p|--password=text --authenticationDatabase=text
options -d|--db=text -c|--collection=text --nsInclude=text --nsExclude=text --nsFrom=text --nsTo=text --gzip --quiet
options --dir=read-tree --archive[=read]
options --drop: destroys
options --dryRun: dry-run
operands source...

kind source
    form *://*: also host {}
    form <read-tree>

example mongorestore --drop dump => publishes, destroys, reads dump
example mongorestore --drop --dryRun dump => nothing
