# make runs the recipes of a project's makefile. Even a dry run evaluates it.
program make|gmake: builds
checked GNU Make 4.3
syntax abbreviations
options -h|--help -v|--version: help
options -b -m -B|--always-make -d -e|--environment-overrides -i|--ignore-errors -k|--keep-going -L|--check-symlink-times
options -n|--dry-run|--just-print|--recon -q|--question -r|--no-builtin-rules -R|--no-builtin-variables
options -s|--silent|--quiet --no-silent -S|--no-keep-going|--stop --trace -w|--print-directory --no-print-directory
options --warn-undefined-variables --debug[=text] -j|--jobs[=text] -l|--load-average|--max-load[=text]
options -O|--output-sync[=text] -o|--old-file|--assume-old=text -W|--what-if|--new-file|--assume-new=text
options -C|--directory=directory -I|--include-dir=list -f|--file|--makefile=makefile -E|--eval=code
options -t|--touch: changes
# What it prints includes the environment.
options -p|--print-data-base: unknown
operands goal...

kind makefile
    form -|/dev/*: executes
    form <read>

# A variable can hold a function that runs a command, or choose the shell.
kind goal
    form *=*$*|*!=*|SHELL=*|SHELL:=*|.SHELLFLAGS=*|MAKEFLAGS=*: executes
    form <target>

example make -j4 -C src test V=1 => builds
example make --version => read-only
example make -f ci.mk clean => builds, reads ci.mk
example make --eval 'a:;id' a => builds, executes
example make 'A=$(shell id)' => builds, executes
