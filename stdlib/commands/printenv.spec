# Printenv prints variables of the environment, or all of them.
program printenv: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -0|--null
operands variable...
when no operand: reveals

kind variable
    form HOME|LANG|LOGNAME|PATH|PWD|SHELL|TERM|TMPDIR|USER
    form *: reveals

example printenv => reveals
example printenv TOKEN => reveals
example printenv PATH => read-only
