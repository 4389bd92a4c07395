# Prettier formats source files. Its configuration may be code.
program prettier: builds
checked prettier 3.10.3
syntax negations booleans
options -h|--help -v|--version: help, builds
options -c|--check -l|--list-different --bracket-same-line --no-bracket-spacing --no-experimental-ternaries
options --jsx-single-quote --no-semi --single-attribute-per-line --single-quote --use-tabs --vue-indent-script-and-style
options --no-config --no-editorconfig --with-node-modules --cache --check-ignore-pragma --no-color
options --no-error-on-unmatched-pattern -u|--ignore-unknown --insert-pragma --require-pragma --support-info
options --arrow-parens=value --embedded-language-formatting=value --end-of-line=value
options --experimental-operator-position=value --html-whitespace-sensitivity=value --object-wrap=value --parser=value
options --print-width=value --prose-wrap=value --quote-props=value --tab-width=value --trailing-comma=value
options --config-precedence=value --cursor-offset=value --range-end=value --range-start=value --cache-strategy=value
options --log-level=value --stdin-filepath=value
options --config=settings --ignore-path=settings --find-config-path=path --file-info=path --cache-location=output
options --plugin=code
options -w|--write: changes
operands read...
when --write: operands edit...

# Such a word may be read as an option of its own, and not as the value of the one before it.
kind value
    form -*: unknown
    form *

kind settings
    form -*: unknown
    form <use>

kind path
    form -*: unknown
    form <list>

kind output
    form -*: unknown
    form <write>

example prettier --check . => builds, reads .
example prettier -w a.ts => builds, changes, writes a.ts
example prettier --plugin ./x.js a.ts => builds, executes
example prettier --ignore-path --write a.ts => builds, unknown
