# Pg_isready asks whether a PostgreSQL server takes connections.
program pg_isready: inspects
checked pg_isready 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -q|--quiet -d|--dbname=database -h|--host=server -p|--port=text -t|--timeout=text -U|--username=text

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

example pg_isready -h localhost -p 5432 => inspects
example pg_isready -h db.example.com => inspects, fetches
