# Mkfifo makes named pipes.
program mkfifo: changes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -Z -m|--mode=text --context[=text]
operands write...

example mkfifo -m 600 p => changes, writes p
