# Uptime says how long the system has run.
program uptime: read-only
checked procps-ng 4.0.2
syntax abbreviations
options -h|--help -V|--version: help
options -p|--pretty -s|--since
operands text...

example uptime -p => read-only
