# Compilers of C and C++, with the options that they share.
program gcc, g++, cc, c++, clang, clang++: builds
checked gcc 12.2.0
syntax single-dash
options --help --version: help
options -c -S -E -M -MM -MD -MMD -MP -v -w -s -pipe -pthread -shared -static -pedantic -pedantic-errors -ansi -rdynamic
options -std[=text] -O* -g* -W* -m* -f* -D* -U* -I* -L* -l* -o*=write
options -D=text -U=text -I=list -L=list -l=text -x=text -isystem=list -MT=text -include=read -o=write -MF=write
# These load or choose a program.
options -fplugin*=code -fpass-plugin*=code -fuse-ld*=linker -B*=code -wrapper=script -specs=code -Wl*=passed -Wa*=passed
options -Wp*=passed
options -Wall -Wpedantic
operands source...

kind source
    form @<read>: unknown
    form <read>

kind linker
    form */*: executes
    form *

# After a comma come options for the linker, the assembler or the preprocessor.
kind passed
    form ,*: unknown
    form *

example gcc -O2 -Wall -std=c11 -o a a.c -lm => builds, changes, reads a.c, writes a
example gcc --version => read-only
example gcc -fplugin=./x.so a.c => builds, executes
