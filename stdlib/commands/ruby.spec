# Ruby runs a script or the code that it is given.
program ruby
checked Ruby 3.1.2
syntax stop-at-operand
options -v|--version -h|--help: help
options -a -c -l -n -p -w -W[=text] -F[=text] -i[=text] -I=list -C=directory -r=code -e=code
options -d|--debug -s -S -E|--encoding=text --verbose --jit --yjit --enable=text --disable=text
operands code-file argument...
when -e: operands argument...
when -e and -n|-p: operands read...
when -e and -i: operands edit...
when no operand and no -e: input code

example ruby -e 1 => executes
example ruby -v => read-only
example ruby -pi -e 1 a.txt => executes, changes, writes a.txt
