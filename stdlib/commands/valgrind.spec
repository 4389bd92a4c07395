# Valgrind runs a command and checks its use of memory. Its tools have hundreds of options, whose values are attached.
program valgrind
checked valgrind 3.19.0
options -h|--help --version: help
options -d -q|--quiet -s -v|--verbose --*=text
options --log-file[=write] --xml-file[=write] --xtree-leak-file[=write] --xtree-memory-file[=write]
options --cachegrind-out-file[=write] --callgrind-out-file[=write] --dhat-out-file[=write] --massif-out-file[=write]
options --suppressions[=read]
options --log-socket[=host] --xml-socket[=host]: publishes
operands command

example valgrind --log-socket=192.0.2.1:1500 ./a => publishes, runs ./a
example valgrind --leak-check=full --log-file=v.log ./a -x => changes, writes v.log, runs ./a -x
