# golangci-lint runs the linters that a Go project configures.
program golangci-lint
checked golangci-lint 2 (a build of May 2026)
syntax booleans short-equals
shared-options -h|--help: help
options --version: help
shared-options -v|--verbose --color=text

kind output
    form stdout|stderr
    form <write>

command run: builds
    options --no-config --fast-only --tests --allow-parallel-runners --allow-serial-runners --show-stats
    options --output.text.print-linter-name --output.text.print-issued-lines --output.text.colors
    options --output.tab.print-linter-name --output.tab.colors --output.junit-xml.extended --uniq-by-line -n|--new
    options --whole-files
    options --default=text -D|--disable=text -E|--enable=text --enable-only=text -j|--concurrency=text
    options --modules-download-mode=text --issues-exit-code=text --build-tags=text --timeout=text --path-prefix=text
    options --path-mode=text --max-issues-per-linter=text --max-same-issues=text --new-from-rev=text
    options --new-from-merge-base=text
    options -c|--config=use --output.text.path=output --output.json.path=output --output.tab.path=output
    options --output.html.path=output --output.checkstyle.path=output --output.code-climate.path=output
    options --output.junit-xml.path=output --output.teamcity.path=output --output.sarif.path=output
    options --new-from-patch=read --cpu-profile-path=write --mem-profile-path=write --trace-path=write
    options --fix: changes
    options --out-format=text --disable-all --fast
    operands argument...

command fmt: builds
    options --no-config -d|--diff --diff-colored --stdin
    options -E|--enable=text
    options -c|--config=use
    operands read...
    when no --diff|--diff-colored: changes, operands edit...

command linters, formatters, help: builds
    options -c|--config=use --json
    operands text

command config verify, path: builds
    options -c|--config=use

command version: read-only
    options --short --json

command cache status: read-only
command cache clean: changes
command migrate: changes
command custom: installs, changes, builds

example golangci-lint run --enable errcheck ./... => builds
example golangci-lint run --fix => builds, changes
example golangci-lint custom => installs, changes, builds
