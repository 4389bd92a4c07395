# Xxd dumps bytes, or turns a dump back. A second operand is its output.
program xxd: read-only
checked xxd 2022-01-14
syntax either-dash stop-at-operand
options -h|-help -v|-version: help
options -a|-autoskip -b|-bits -C|-capitalize -d -E|-EBCDIC -e -i|-include -p|-ps|-plain|-postscript -r|-revert -u
options -c|-cols=text -g|-groupsize=text -l|-len=text -n|-name=text -o|-offset=text -s|-seek=text -R=text
options -c*=number -g*=number -l*=number -o*=number -s*=number
operands read output

# Other text could be more of the option's name, and the value would then be the next word.
kind number
    form 0*|1*|2*|3*|4*|5*|6*|7*|8*|9*|+*|-*

kind output
    form -
    form <write>

example xxd -l64 -c 8 a => read-only, reads a
example xxd -r -p a b => changes, writes b
example xxd -length 5 a => changes, unknown
