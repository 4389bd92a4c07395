# ESLint lints JavaScript. Its configuration is code.
program eslint: builds
checked eslint 10.17.0
syntax negations booleans
options -h|--help -v|--version: help, builds
options --no-config-lookup --fix-dry-run --no-ignore --stdin --quiet --color|--no-color --no-inline-config
options --report-unused-disable-directives --cache --pass-on-unpruned-suppressions --env-info
options --no-error-on-unmatched-pattern --exit-on-fatal-error --no-warn-ignored --pass-on-no-patterns --debug --stats
options --ext=text --global=text --parser-options=text --rule=text --fix-type=text --ignore-pattern=text
options --stdin-filename=text --max-warnings=text --report-unused-disable-directives-severity=text
options --report-unused-inline-configs=text --cache-strategy=text --suppress-rule=text --flag=text --concurrency=text
options -c|--config=use --parser=code --plugin=code -o|--output-file=write -f|--format=formatter --cache-file=write
options --cache-location=write --suppressions-location=write --print-config=list
options --fix --suppress-all --prune-suppressions: changes
options --inspect-config --init --mcp: unknown
options --no-eslintrc --ignore-path=use --env=text
operands read...
when --fix: operands edit...

kind formatter
    form */*|*.*: executes
    form *

example eslint --max-warnings 0 src => builds, reads src
example eslint --fix a.js => builds, changes, writes a.js
example eslint -f ./x.js . => builds, executes
example eslint --init => builds, unknown
