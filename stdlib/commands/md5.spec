# BSD's md5 prints checksums.
program md5: read-only
unchecked recalled from the manual of macOS
syntax stop-at-operand
options -n -p -q -r -t -x -c=text -s=text
operands read...

example md5 -q a => read-only, reads a
