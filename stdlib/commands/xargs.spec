# Xargs runs a command with further words from its input. Without one it runs echo.
program xargs: transparent, confines-reads
checked GNU findutils 4.10.0
syntax abbreviations
analyser xargs
options --help --version: help
# --process-slot-var is left out, since it can set any variable.
options -0|--null -o|--open-tty -p|--interactive -r|--no-run-if-empty --show-limits -t|--verbose -x|--exit
options -d|--delimiter=text -E=text -e|--eof[=text] -I=text -i|--replace[=text] -n|--max-args=text -P|--max-procs=text
options -s|--max-chars=text
options -a|--arg-file=read -L=text -l|--max-lines[=text]
# BSD's own.
options -J=text -R=text -S=text
operands command
when no operand: read-only
alias gxargs = xargs: unknown

example xargs -n1 => read-only
example xargs -0 -P4 rm -f => runs rm -f
example xargs -l rm => runs rm
example xargs -a list echo => read-only, reads list, runs echo
