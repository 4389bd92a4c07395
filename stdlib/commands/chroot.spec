# Chroot runs a command, or else a shell, below another root.
program chroot
checked GNU coreutils 9.11
syntax abbreviations stop-at-operand
options --help --version: help
options --skip-chdir --groups=text
options --userspec=text -u=text: elevates
options -g=text -G=text
operands text command
when no 2 operands: input script

example chroot --userspec app /srv rm a => elevates, runs rm a
example chroot /srv => executes
