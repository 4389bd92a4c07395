# Doas runs a command as another user.
program doas: elevates
checked OpenDoas 6.8.2
# -a is OpenBSD's.
options -L -n -s -a=text -u=text -C=read
operands command
when -s and no operand: input script

example doas -u app rm a => elevates, runs rm a
example doas -s => executes, elevates
