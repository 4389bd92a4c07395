# Dircolors prints the shell text that sets ls's colours.
program dircolors: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -b|--sh|--bourne-shell -c|--csh|--c-shell -p|--print-database --print-ls-colors
operands read

example dircolors -b a => read-only, reads a
