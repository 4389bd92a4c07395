# Env runs a command with other variables. Without one it prints the environment.
program env
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -i|--ignore-environment -0|--null --list-signal-handling -v|--debug -a|--argv0=text -u|--unset=text
options --block-signal[=text] --default-signal[=text] --ignore-signal[=text]
options -C|--chdir=directory -P=text
# It splits this text by rules of its own, which are only much like a shell's.
options -S|--split-string=shell-words: uncertain
operands assignment... command
when no operand and no --split-string: reveals
alias genv = env: unknown

example env => reveals
example env A=1 => reveals
example env -i -u B A=1 npm test => runs npm test
example env - rm a => runs rm a
example env -S 'rm -r' a => executes, unknown, runs rm -r a
