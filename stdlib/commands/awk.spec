# Awk runs a small program on each line of its files.
program awk|gawk|mawk|nawk: read-only
checked GNU Awk 5.4.1
syntax stop-at-operand
options -h|--help -V|--version|-version -C|--copyright: help
options -F|--field-separator=text -v|--assign=text -e|--source=awk -L|--lint[=text]
options -b|--characters-as-bytes -c|--traditional -g|--gen-pot -I|--trace -k|--csv -M|--bignum -N|--use-lc-numeric
options -n|--non-decimal-data -O|--optimize -P|--posix -r|--re-interval -s|--no-optimize -S|--sandbox -t|--lint-old
options -f|--file=code-file -E|--exec=code-file -l|--load=code
options -d|--dump-variables[=write]: also write awkvars.out
options -o|--pretty-print[=write] -p|--profile[=write]: also write awkprof.out
# Even "-i inplace" is looked for in the working directory first. -W spells any long option.
options -i|--include=read -D|--debug[=read] -W=text: unknown
# BSD's awk skips the options that it lacks, so what gawk takes for a value can be its program.
bsd options --field-separator[=text] --assign[=text]
bsd options -e[=text] --source[=text]: means --posix
operands awk input...
when --source|--file|--exec: operands input...
when --include: operands awk edit...
when --include and --source|--file|--exec: operands edit...

# NAME=value sets a variable, unless what stands before the "=" is no name. Gawk opens a connection for /inet.
kind input
    form /inet*: unknown
    form */*=*|*.*=*|*-*=*: also read {}
    form *=*
    form <read>

example awk 'BEGIN { system("touch c") }' => executes, runs touch c
example awk 'BEGIN { print ENVIRON["TOKEN"] }' => reveals
example awk -F: -v n=1 '{ print $n }' OFS=/ a => read-only, reads a
example gawk --csv 1 ./a=b => read-only, reads ./a=b
example gawk --exec=x.awk a => executes, reads x.awk, reads a
example gawk -i inplace 1 a => changes, unknown, writes a
