# Od dumps bytes.
program od: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -v|--output-duplicates --traditional -a -b -c -d -f -i -l -o -s -x -A|--address-radix=text --endian=text
options -j|--skip-bytes=text -N|--read-bytes=text -t|--format=text -w|--width[=text]
options -B -D -e -F -h -H -I -L -O -X -S=text --strings[=text]
operands read...
alias god = od: unknown

example od -An -tx1 -N 16 a => read-only, reads a
