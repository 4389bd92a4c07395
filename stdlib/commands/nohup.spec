# Nohup runs a command that outlives its terminal.
program nohup: transparent
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
operands command
alias gnohup = nohup: unknown

example nohup make -j4 => runs make -j4
