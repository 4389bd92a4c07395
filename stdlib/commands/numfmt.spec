# Numfmt formats numbers.
program numfmt: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options --debug --grouping -z|--zero-terminated -d|--delimiter=text --field=text --format=text --from=text
options --from-unit=text --header[=text] --invalid=text --padding=text --round=text --suffix=text --unit-separator=text
options --to=text --to-unit=text
operands text...

example numfmt --to iec 2048 => read-only
