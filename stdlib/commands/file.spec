# File guesses what files hold, and quotes parts of them.
program file: read-only
checked file 5.44
syntax abbreviations
options --help -v|--version: help
options -z|--uncompress -Z|--uncompress-noreport -b|--brief -c|--checking-printout -i|--mime --apple --extension
options --mime-type --mime-encoding -k|--keep-going -l|--list -L|--dereference -h|--no-dereference -n|--no-buffer
options -N|--no-pad -0|--print0 -r|--raw -s|--special-files -S|--no-sandbox -d|--debug
options -e|--exclude=text --exclude-quiet=text -F|--separator=text
options -E -I -P|--parameter=text
options -f|--files-from=file-list -m|--magic-file=magic-files: not read-only
options -C|--compile -p|--preserve-date: changes
operands read...

kind magic-files
    form <read>:<magic-files>
    form <read>

example file -b --mime-type a => read-only, reads a
example file -m a:b c => reads a, reads b
example file -C -m a => changes
