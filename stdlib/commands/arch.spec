# Arch names the processor. On macOS it can also run a command for another one.
program arch: read-only
unchecked arch(1) of macOS, from keith/xcode-man-pages, and the help of GNU coreutils 9.1
syntax single-dash
options --help --version: help
options -32 -64 -c -h -arm64 -arm64e -i386 -x86_64 -x86_64h -arch=text -d=text -e=assignment
operands command

example arch => read-only
example arch -x86_64 make => runs make
example arch -arm64 -e A=1 make => runs make
