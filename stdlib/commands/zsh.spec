# Zsh is a shell. Each of its settings is a long option, and most letters stand for one.
program zsh
checked zsh 5.9
syntax plus-options stop-at-operand
options --help --version: help
options -a -b -c -d -e -f -g -h -i -k -l -m -n -p -r -t -u -v -w -x -y -B -C -D -E -F -G -H -I -J -K -L -M -N -O -P -Q
options -R -S -T -U -V -W -X -Y -Z -0 -1 -2 -3 -4 -5 -6 -7 -8 -9 -o=setting --emulate=text --*=text
options -s: input script
operands shell-file argument...
when no operand and no -c: input script
when -s: operands argument...
when -c: operands script argument...
# A lone "-" or "+" ends the options.
when operand -|+ and no -s: operands text shell-file argument..., input script
when operand -|+ and -c: operands text script argument...

kind setting
    form -*|+*: uncertain
    form *

example zsh -lc 'rm a' => executes, runs rm a
example zsh -oerrexit --no-rcs -c 'rm a' => executes, runs rm a
example zsh x.zsh => executes, reads x.zsh
