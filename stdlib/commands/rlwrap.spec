# Rlwrap runs a command with line editing.
program rlwrap
checked rlwrap 0.46.1
syntax abbreviations
options -h|--help -v|--version: help
options -A|--ansi-colour-aware -c|--complete-filenames -i|--case-insensitive -I|--pass-sigint-as-sigterm
options -n|--no-warnings -N|--no-children -o|--one-shot -r|--remember -R|--renice -U|--mirror-arguments -W|--polling
options -a|--always-readline[=text] -m|--multi-line[=text] -p|--prompt-colour[=text]
options -b|--break-chars=text -C|--command-name=text -D|--history-no-dupes=text -e|--extra-char-after-completion=text
options -g|--forget-matching=text -M|--multi-line-ext=text -O|--only-cook=text -P|--pre-given=text
options -q|--quote-characters=text -s|--histsize=text -S|--substitute-prompt=text -t|--set-term-name=text
options -w|--wait-before-prompt=text
options -f|--file=read -H|--history-filename=edit -l|--logfile=write -z|--filter=script
operands command

example rlwrap -z ./x cat => executes, runs ./x
example rlwrap -s 100 sqlite3 a.db => runs sqlite3 a.db
