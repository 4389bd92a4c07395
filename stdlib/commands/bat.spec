# Bat prints files in colour. Debian calls it batcat.
program bat|batcat: read-only
checked bat 0.26.1
syntax short-equals
options -h|--help -V|--version: help
options -A|--show-all -p|--plain -d|--diff -S|--chop-long-lines -n|--number -f|--force-colorization --list-themes
options -s|--squeeze-blank -L|--list-languages -u|--unbuffered --acknowledgements --set-terminal-title
options --nonprintable-notation=text --binary=text --paging=text -l|--language=text -H|--highlight-line=text
options --file-name=text --diff-context=text --tabs=text --wrap=text --terminal-width=text --color=text
options --italic-text=text --decorations=text -m|--map-syntax=text --ignored-suffix=text --theme=text --theme-light=text
options --theme-dark=text --squeeze-limit=text --strip-ansi=text --style=text -r|--line-range=text --completion=text
options -P|--no-paging --no-config --pager=script
# It prints its configuration and some variables.
options --diagnostic: not read-only
operands read...
# "bat cache" builds or clears its cache.
when operand cache: unknown

example bat --pager ./x a => executes, runs ./x
example bat -pp -r 1:20 a => read-only, reads a
example bat cache --build => unknown
