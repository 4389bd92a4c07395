# Cloc counts lines of code. It also unpacks archives and asks git, through a shell, so it needs a rule.
program cloc: not read-only
checked cloc 1.96
syntax either-dash
options --help --version: help
options --by-file --by-file-by-lang --csv --json --md --xml --yaml --quiet --hide-rate --fullpath --no-recurse
options --skip-uniqueness --sum-one --git
options --exclude-dir=text --exclude-ext=text --exclude-lang=text --include-ext=text --include-lang=text --match-d=text
options --match-f=text --not-match-d=text --not-match-f=text --timeout=text
options --out|--report-file=write --list-file=read --exclude-list-file=read --extract-with=script --vcs=lister
operands list...

kind lister
    form git|svn|auto
    form <script>

example cloc --vcs ./list.sh => executes, runs ./list.sh
example cloc --exclude-dir=vendor . => reads .
