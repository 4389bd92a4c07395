# Perl runs a script or the code that it is given.
program perl
checked perl 5.36.0
syntax stop-at-operand
options -v|--version -h|--help: help
# Digits may follow -0 and -l, and then further options.
options -0 -1 -2 -3 -4 -5 -6 -7 -a -c -l -n -p -s -S -t -T -w -W -X -C[=text] -F[=text] -i[=text] -M[=code] -m[=code]
options -I=list -e|-E=code
operands code-file argument...
when -e: operands argument...
when -e and -n|-p|-a|-F: operands read...
when -e and -i: operands edit...
when -i and no -e: operands code-file edit...
when no operand and no -e: input code

example perl -e 1 => executes
example perl -v => read-only
example perl -lne print .env => executes, reads .env
example perl -0777 -pi.bak -e s/a/b/ a.txt => executes, changes, writes a.txt
