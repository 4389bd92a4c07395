# The shell's words that run a command as it is: bash's builtin, and zsh's noglob.
program builtin, noglob: transparent
checked GNU bash 5.2.15, zsh 5.9
operands command

example builtin cd a => runs cd a
