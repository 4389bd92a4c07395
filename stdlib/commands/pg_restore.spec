# Pg_restore loads a dump into a database, or prints it as SQL.
program pg_restore
checked pg_restore 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -h|--host=server
options -f|--file=write -L|--use-list=read
options -d|--dbname=database: publishes
options -l|--list -v|--verbose -a|--data-only -c|--clean -C|--create -e|--exit-on-error -O|--no-owner -s|--schema-only
options -x|--no-privileges -1|--single-transaction --disable-triggers --enable-row-security --if-exists --no-comments
options --no-data-for-failed-tables --no-publications --no-security-labels --no-subscriptions --no-table-access-method
options --no-tablespaces --strict-names --use-set-session-authorization -w|--no-password -W|--password -F|--format=text
options -I|--index=text -j|--jobs=text -n|--schema=text -N|--exclude-schema=text -P|--function=text -S|--superuser=text
options -t|--table=text -T|--trigger=text --restrict-key=text --section=text -p|--port=text -U|--username=text
options --role=text
operands read
when --clean and --dbname: destroys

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

example pg_restore -c -d shop a.dump => publishes, destroys, reads a.dump
