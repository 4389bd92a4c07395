# Dropuser removes a PostgreSQL role.
program dropuser: publishes, destroys
checked dropuser 15.18
syntax abbreviations
options -?|--help -V|--version: help
options -h|--host=host -p|--port=text -U|--username=text
options -e|--echo -i|--interactive --if-exists -w|--no-password -W|--password
operands text

example dropuser --if-exists app => publishes, destroys
