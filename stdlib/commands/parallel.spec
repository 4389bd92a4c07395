# GNU parallel builds its commands from a template and from its input, so only the template shows.
program parallel: uncertain
checked GNU parallel 20221122
options -0|--null -k|--keep-order -m -q|--quote -u|--ungroup -v -X --bar --dry-run --eta --line-buffer|--lb --pipe
options --progress --tag --will-cite
options -C|--colsep=text -d|--delimiter=text -I=text -j|--jobs|-P=text -L=text -n|--max-args=text -N=text --block=text
options --delay=text --halt=text --retries=text --timeout=text -a|--arg-file=read --joblog=write
operands shell-words
when no operand: input script

example parallel -j 4 rm ::: a => executes, unknown, runs rm ::: a
