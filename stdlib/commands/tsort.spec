# Tsort sorts a graph.
program tsort: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -d -l -q -w
operands read...

example tsort a => read-only, reads a
