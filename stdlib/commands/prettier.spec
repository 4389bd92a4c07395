# Prettier formats source files. Its configuration may be code.
program prettier: builds
checked prettier 3.10.3
syntax negations booleans
options -h|--help -v|--version: help, builds
options -c|--check -l|--list-different --bracket-same-line --no-bracket-spacing --no-experimental-ternaries
options --jsx-single-quote --no-semi --single-attribute-per-line --single-quote --use-tabs --vue-indent-script-and-style
options --no-config --no-editorconfig --with-node-modules --cache --check-ignore-pragma --no-color
options --no-error-on-unmatched-pattern -u|--ignore-unknown --insert-pragma --require-pragma --support-info
options --arrow-parens=text --embedded-language-formatting=text --end-of-line=text --experimental-operator-position=text
options --html-whitespace-sensitivity=text --object-wrap=text --parser=text --print-width=text --prose-wrap=text
options --quote-props=text --tab-width=text --trailing-comma=text --config-precedence=text --cursor-offset=text
options --range-end=text --range-start=text --cache-strategy=text --log-level=text --stdin-filepath=text
options --config=use --find-config-path=list --ignore-path=use --plugin=code --cache-location=write --file-info=list
options -w|--write: changes
operands read...
when --write: operands edit...

example prettier --check . => builds, reads .
example prettier -w a.ts => builds, changes, writes a.ts
example prettier --plugin ./x.js a.ts => builds, executes
