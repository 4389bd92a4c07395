# Man shows manuals.
program man: read-only
checked man-db 2.11.2
options -h|-?|--help -V|--version: help
options -a|--all -d|--debug -f|--whatis -k|--apropos -K|--global-apropos -w|--where|--path|--location -W|--where-cat
options -i|--ignore-case -I|--match-case -7|--ascii --regex --wildcard --names-only --no-hyphenation|--nh
options --no-justification|--nj -S|-s|--sections=text
options -P|--pager=script
options -l|--local-file: not read-only
operands page...
when --local-file: operands read...

# With a slash it is a file, which the formatter reads as a program.
kind page
    form */*: also read {}, not read-only
    form *

example man -P ./x ls => executes, runs ./x
example man 3 printf => read-only
example man ./a.1 => reads ./a.1
