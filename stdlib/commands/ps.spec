# Ps lists processes. It has three styles of options, which the analyser reads.
program ps: read-only
checked procps-ng 4.0.2
syntax no-options
analyser ps
operands text...

example ps auxe => reveals
example ps -E => reveals
example ps -ef => read-only
example ps -u node -o pid,etime => read-only
example ps aux --sort=-%mem => read-only
