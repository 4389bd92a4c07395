# Fish is a shell. Its scripts are read as if they were a Bourne shell's, which finds the plain commands.
program fish
checked fish 3.6.0
syntax abbreviations stop-at-operand
options -v|--version: help
options -i|--interactive -l|--login -N|--no-config -n|--no-execute -P|--private --print-rusage-self
options --print-debug-categories -d|--debug=text -f|--features=text
options -c|--command=script -C|--init-command=script -o|--debug-output=write -p|--profile=write --profile-startup=write
operands shell-file argument...
when no operand and no --command: input script
when --command: operands argument...

example fish -c 'rm a' b => executes, runs rm a
example fish x.fish => executes, reads x.fish
