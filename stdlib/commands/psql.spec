# PostgreSQL's client.
program psql: inspects
checked psql 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -h|--host=server
options -c|--command=sql -f|--file=sql-file -d|--dbname=database -v|--set|--variable=variable -o|--output=output
options -L|--log-file=write
options -l|--list -X|--no-psqlrc -1|--single-transaction -a|--echo-all -b|--echo-errors -e|--echo-queries
options -E|--echo-hidden -n|--no-readline -q|--quiet -s|--single-step -S|--single-line -A|--no-align --csv -H|--html
options -t|--tuples-only -x|--expanded -z|--field-separator-zero -0|--record-separator-zero -w|--no-password
options -W|--password -F|--field-separator=text -P|--pset=text -R|--record-separator=text -T|--table-attr=text
options -p|--port=text -U|--username=text
operands database text
when no -c|-f|-l: input sql

kind sql-file
    form -: input sql
    form <read>: publishes, unknown

# The value of any other variable can be pasted into a statement.
kind variable
    form ON_ERROR_STOP=1|ON_ERROR_STOP=on|ON_ERROR_STOP=0|ON_ERROR_STOP=off|VERBOSITY=verbose|VERBOSITY=terse

kind output
    form \|<script>|<write>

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

example psql -c 'drop table users' => publishes, destroys
example psql -c '\! rm a' => inspects, executes, runs rm a
example psql -c 'select * from pg_shadow' => inspects, reveals
example psql -h localhost -U app shop -Atc 'select count(*) from orders' => inspects
example psql -h example.com -l => inspects, fetches
example psql -f a.sql => publishes, unknown, reads a.sql
