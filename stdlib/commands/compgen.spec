# Bash's builtins for completion. They expand the words of -W, and run what -C and -F name.
program compgen, complete
checked GNU bash 5.2.15
options -a -b -c -d -e -f -g -j -k -p -r -s -u -v -D -E -I -A=text -G=text -o=text -P=text -S=text -X=text
options -C=script -F=text -W=text: uncertain
operands text...

example compgen -c => nothing
example compgen -C 'rm a' b => executes, unknown, runs rm a
