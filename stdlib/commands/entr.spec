# Entr runs a command whenever one of the files that its input names changes.
program entr
checked entr 5.3
options -a -c -d -n -p -r -s -z
operands command
when -s: operands shell-words

example entr -s 'rm a' => executes, runs rm a
example entr -r make => runs make
