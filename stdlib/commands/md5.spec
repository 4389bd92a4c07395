# BSD's md5 prints checksums.
program md5: read-only
unchecked md5(1) of macOS, from keith/xcode-man-pages, and the option string of BSD's md5.c
syntax stop-at-operand
options -p -q -r -t -x -c=text -s=text
operands read...

example md5 -q a => read-only, reads a
