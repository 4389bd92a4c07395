# Dropdb removes a PostgreSQL database.
program dropdb: publishes, destroys
checked dropdb 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -h|--host=server
options --maintenance-db=database
options -e|--echo -f|--force -i|--interactive --if-exists -w|--no-password -W|--password -p|--port=text
options -U|--username=text
operands text

# A name, a URL or a list of settings.
kind database
    form *=*: fetches, unknown
    form *://*: fetches, also host {}
    form *

kind server
    form localhost|127.0.0.1|::1: also host {}
    form *,*: fetches, unknown
    form /*
    form <host>: fetches

example dropdb --if-exists shop => publishes, destroys
