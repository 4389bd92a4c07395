# Createdb makes a PostgreSQL database.
program createdb: publishes
checked createdb 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -h|--host=server
options --maintenance-db=database
options -e|--echo -w|--no-password -W|--password -D|--tablespace=text -E|--encoding=text -l|--locale=text
options --lc-collate=text --lc-ctype=text --icu-locale=text --locale-provider=text -O|--owner=text -S|--strategy=text
options -T|--template=text -p|--port=text -U|--username=text
operands text text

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

example createdb -O app shop => publishes
