# Tput prints what the terminal can do.
program tput: read-only
checked ncurses 6.4
options -V: help
options -x -T=text
operands capability...

# These two run the programs that the terminal's description names.
kind capability
    form init|reset: not read-only
    form *

example tput setaf 1 => read-only
example tput reset => nothing
