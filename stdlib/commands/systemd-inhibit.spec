# Systemd-inhibit keeps the machine awake while a command runs.
program systemd-inhibit
checked systemd 252
syntax abbreviations
options -h|--help --version: help
options --no-pager --no-legend --list --what=text --who=text --why=text --mode=text
operands command

example systemd-inhibit --what sleep make => runs make
