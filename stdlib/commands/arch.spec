# Arch names the processor. On macOS it can also run a command for another one.
program arch: read-only
unchecked recalled from the manuals of GNU coreutils and macOS
syntax single-dash
options --help --version: help
options -32 -64 -c -h -arm64 -arm64e -i386 -x86_64 -x86_64h -arch=text -d=text -e=text
operands command

example arch => read-only
example arch -x86_64 make => runs make
