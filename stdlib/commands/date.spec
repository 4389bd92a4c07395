# Date prints the time. Given anything but a format, it sets the clock.
program date: read-only
checked GNU coreutils 9.11
syntax abbreviations
bsd syntax stop-at-operand
options --help --version: help
options --debug -u|--utc|--universal -d|--date=text -I|--iso-8601[=text] --rfc-3339=text -r|--reference=text
options -R|--rfc-email|--rfc-2822|--rfc-822
options -f|--file=read --resolution: prints anything
options -s|--set=text: changes
# BSD's own. With -j it only converts the time that it is given.
options -j -n -v=text -z=text
bsd options -f=text
operands format-or-time...
when -j: operands format-or-text...

kind format-or-time
    form +<date>: prints word
    # BSD stops at the format, and refuses a further operand.
    form -*
    form *: changes

kind format-or-text
    form +<date>: prints word
    form *

alias gdate = date: unknown

example date -u +%F => read-only
example date -d yesterday => read-only
example date -j -f %s 0 +%F => read-only
example date -f a.txt => read-only, reads a.txt
example date 0101 => changes
example date 0101 -j => changes
example date +%s -u => read-only
