# Locale prints the settings for language and region.
program locale: read-only
checked GNU libc 2.36
syntax abbreviations
options -?|--help --usage -V|--version: help
options -a|--all-locales -m|--charmaps -c|--category-name -k|--keyword-name -v|--verbose
operands text...

example locale -a => read-only
