# Pg_dump prints a PostgreSQL database.
program pg_dump: inspects
checked pg_dump 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -h|--host=server
options -f|--file=write -d|--dbname=database
options -v|--verbose --no-sync -a|--data-only -b|--blobs -B|--no-blobs -c|--clean -C|--create -O|--no-owner
options -s|--schema-only -x|--no-privileges --binary-upgrade --column-inserts --disable-dollar-quoting
options --disable-triggers --enable-row-security --if-exists --inserts --load-via-partition-root --no-comments
options --no-publications --no-security-labels --no-subscriptions --no-table-access-method --no-tablespaces
options --no-toast-compression --no-unlogged-table-data --on-conflict-do-nothing --quote-all-identifiers
options --serializable-deferrable --strict-names --use-set-session-authorization -w|--no-password -W|--password
options -F|--format=text -j|--jobs=text -Z|--compress=text --lock-wait-timeout=text -e|--extension=text
options -E|--encoding=text -n|--schema=text -N|--exclude-schema=text -S|--superuser=text -t|--table=text
options -T|--exclude-table=text --exclude-table-data=text --extra-float-digits=text --include-foreign-data=text
options --restrict-key=text --rows-per-insert=text --section=text --snapshot=text -p|--port=text -U|--username=text
options --role=text
operands database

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

example pg_dump -s shop => inspects
example pg_dump -Fc -f a.dump shop => inspects, changes, writes a.dump
