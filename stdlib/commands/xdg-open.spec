# Xdg-open hands a file or a URL to another program.
program xdg-open: not read-only
checked xdg-utils 1.1.3
options --help --manual --version: help
operands argument

example xdg-open index.html => nothing
