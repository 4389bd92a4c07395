# The Korn shells.
program ksh, mksh
checked ksh 93u+m/1.0.4
syntax plus-options stop-at-operand
options --help --version: help
options -a -b -c -e -f -h -i -k -l -m -n -p -r -t -u -v -x -B -C -D -E -G -H -U -X -o=setting -T=text --*=text
options -s: input script
# If its script is no file, ksh93 runs the name as shell text, with the other operands after it.
operands file-or-script
when 2 operands and no -c|-s: operands command, also file-or-script {}
when no operand and no -c: input script
when -s: operands argument...
when -c: operands script argument...
when operand -|+: uncertain
when operand -|+ and -c: operands text script argument...

kind file-or-script
    form <shell-file>: also script {}

kind setting
    form -*|+*: uncertain
    form *

example ksh -c 'rm a' => executes, runs rm a
example ksh 'rm a' => executes, runs rm a
example ksh rm -r a => executes, runs rm -r a
example ksh x.ksh => executes, reads x.ksh
