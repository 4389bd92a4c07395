# Pr lays out files in pages.
program pr: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a|--across -c|--show-control-chars -d|--double-space -F|-f|--form-feed -J|--join-lines -m|--merge
options -r|--no-file-warnings -t|--omit-header -T|--omit-pagination -v|--show-nonprinting -D|--date-format=text
options -e|--expand-tabs[=text] -h|--header=text -i|--output-tabs[=text] -l|--length=text -n|--number-lines[=text]
options -N|--first-line-number=text -o|--indent=text -s|--separator[=text] -S|--sep-string[=text] -w|--width=text
options -W|--page-width=text
options --columns=text -0 -1 -2 -3 -4 -5 -6 -7 -8 -9 -p -L=text
operands read...

example pr -2t -h title a => read-only, reads a
