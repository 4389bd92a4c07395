# Perf measures a command. Only the subcommands that run one are described.
program perf
checked perf 6.1
options -h|--help -v|--version: help

set events
    options -a|--all-cpus -i|--no-inherit -v|--verbose --all-kernel --all-user -C|--cpu=text -D|--delay=text
    options -e|--event=text -G|--cgroup=text -p|--pid=text -t|--tid=text --filter=text -o|--output=write

command stat
    use events
    options -A|--no-aggr -B|--big-num -d|--detailed -g|--group -j|--json-output -n|--null -S|--sync --append --per-core
    options --per-socket --per-thread --table --topdown -I|--interval-print=text -M|--metrics=text -r|--repeat=text
    options -x|--field-separator=text --timeout=text --pre=script --post=script
    operands command
    # "perf stat record" takes options and a command of its own.
    when operand rec*: uncertain

command record: changes
    use events
    options -b|--branch-any -d|--data -g -q|--quiet -s|--stat -T|--timestamp -c|--count=text -F|--freq=text
    options -m|--mmap-pages=text --call-graph=text -z|--compression-level[=text]
    operands command

command trace
    use events
    options -s|--summary -S|--with-summary -T|--time --call-graph=text --duration=text
    operands command
    when operand record: uncertain

example perf stat --pre 'rm a' ls => executes, runs rm a
example perf stat -r 5 -e cycles make => runs make
example perf record -g -- make => changes, runs make
