# Fakeroot runs a command, or else a shell, that takes itself for root. It hands its own values to eval.
program fakeroot
checked fakeroot 1.31
options -v|--version: help
options -u|--unknown-is-real
options -b|--fd-base=text -l|--lib=code -f|--faked=script -i=read -s=write: uncertain
operands command
when no operand: input script

example fakeroot => executes
example fakeroot make install => runs make install
