# Lscpu describes the processors.
program lscpu: read-only
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -a|--all -b|--online -B|--bytes -c|--offline -J|--json -x|--hex -y|--physical --output-all -C|--caches[=text]
options -e|--extended[=text] -p|--parse[=text] -s|--sysroot=text
operands text...

example lscpu -J => read-only
