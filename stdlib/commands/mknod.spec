# Mknod makes a device file or a pipe.
program mknod: changes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -Z -m|--mode=text --context[=text]
operands write text...

example mknod p p => changes, writes p
