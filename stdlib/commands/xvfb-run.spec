# Xvfb-run runs a command on a display that nobody sees.
program xvfb-run
checked xvfb-run of Debian 12
syntax abbreviations
options -h|--help: help
# Debian's lacks -d.
options -a|--auto-servernum -d|--auto-display -l|--listen-tcp -n|--server-num=text -p|--xauth-protocol=text
options -s|--server-args=text -w|--wait=text -e|--error-file=write -f|--auth-file=write
operands command

example xvfb-run -a npm test => runs npm test
