# Stty prints the terminal's settings, or changes them. A setting may start with a dash.
program stty: read-only
checked GNU coreutils 9.11
syntax no-options
operands setting...

kind setting
    form size|speed|-a|--all|-g|--save|--help|--version
    form *: changes

example stty size => read-only
example stty -echo => changes
