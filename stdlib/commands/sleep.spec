# These take no options of their own.
program sleep, whoami, logname, hostid, groups: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
operands text...

example sleep 0.5 => read-only
