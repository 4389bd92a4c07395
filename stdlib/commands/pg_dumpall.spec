# Pg_dumpall prints all of a server's databases, and its roles with their passwords' hashes.
program pg_dumpall: inspects
checked pg_dumpall 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -h|--host=host: fetches
options -f|--file=write -p|--port=text -U|--username=text -l|--database=database -E|--encoding=text -S|--superuser=text
options -v|--verbose -a|--data-only -c|--clean -g|--globals-only -O|--no-owner -r|--roles-only -s|--schema-only
options -t|--tablespaces-only -x|--no-privileges --no-role-passwords -w|--no-password -W|--password
when no --no-role-passwords: reveals

kind database
    form *=*|*://*: fetches, unknown
    form *

example pg_dumpall -g => inspects, reveals
example pg_dumpall --no-role-passwords => inspects
