# Biome lints and formats source files. The project chooses its version.
program biome: builds
checked biome 2.6.12
shared-options -h|--help: help, builds
options -V|--version: help, builds

set common
    options --use-server --verbose --skip-parse-errors --no-errors-on-unmatched --error-on-warnings --changed
    options --vcs-enabled=text --vcs-client-kind=text --vcs-use-ignore-file=text --vcs-root=text
    options --vcs-default-branch=text --files-max-size=text --files-ignore-unknown=text --colors=text
    options --max-diagnostics=text --reporter=text --diagnostic-level=text --log-level=text --log-kind=text --since=text
    options --config-path=use --reporter-file=write --log-file=write --log-path=write

command check, lint, format: builds
    use common
    options --watch --unsafe --profile-rules --profile-type-inference --staged
    options --format-with-errors=text --indent-style=text --indent-width=text --line-ending=text --line-width=text
    options --attribute-position=text --bracket-same-line=text --bracket-spacing=text --delimiter-spacing=text
    options --expand=text --trailing-newline=text --use-editorconfig=text --jsx-everywhere=text --jsx-quote-style=text
    options --quote-properties=text --trailing-commas=text --semicolons=text --arrow-parentheses=text
    options --assist-enabled=text --formatter-enabled=text --linter-enabled=text --enforce-assist=text
    options --stdin-file-path=text --only=text --skip=text --reason=text
    options --write --fix --suppress: changes
    options --apply --apply-unsafe: changes
    operands read...
    when --write|--fix|--apply|--apply-unsafe|--suppress: operands edit...

command ci: builds
    use common
    options --format-with-errors=text --indent-style=text --indent-width=text --line-ending=text --line-width=text
    options --attribute-position=text --bracket-same-line=text --bracket-spacing=text --delimiter-spacing=text
    options --expand=text --trailing-newline=text --use-editorconfig=text --jsx-everywhere=text --jsx-quote-style=text
    options --quote-properties=text --trailing-commas=text --semicolons=text --arrow-parentheses=text
    options --assist-enabled=text --formatter-enabled=text --linter-enabled=text --enforce-assist=text --threads=text
    options --only=text --skip=text
    operands read...

command init, migrate, clean, start, stop: builds, changes
    options --write
    operands text

command version, rage, explain: builds
    operands text

example biome check --write src => builds, changes, writes src
example biome ci . => builds
