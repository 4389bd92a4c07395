# The pagers. When their output is no terminal they print their files.
program less, more: read-only
checked less 590
options --help -V|--version: help
options -a -c -d -e|--quit-at-eof -E|--QUIT-AT-EOF -f|--force -F|--quit-if-one-screen -g -G -i|--ignore-case
options -I|--IGNORE-CASE -J -K -L|--no-lessopen -m -M -n|--line-numbers -N|--LINE-NUMBERS -q -Q -r|--raw-control-chars
options -R|--RAW-CONTROL-CHARS -s|--squeeze-blank-lines -S|--chop-long-lines -u -U -w -W -X|--no-init
options -o|--log-file=write -O|--LOG-FILE=write
# A file of keys can also set the commands that less runs.
options -k|--lesskey-file=read --lesskey-src=read: unknown
operands file...

# After a plus stands a command of the pager's, which can run anything.
kind file
    form +G|+F
    form +*: unknown
    form <read>

alias zless = less: not read-only
alias zmore = more: not read-only

example less -RN +G a => read-only, reads a
example less '+!rm a' b => unknown
example less -o log a => changes, writes log
