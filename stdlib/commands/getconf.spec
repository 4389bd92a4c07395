# Getconf prints the system's limits.
program getconf: read-only
checked GNU libc 2.36
options --help --version: help
options -a -v=text
operands text...

example getconf _NPROCESSORS_ONLN => read-only
