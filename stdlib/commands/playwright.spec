# Playwright runs a project's tests in browsers.
program playwright: builds
checked playwright 1.66.1
shared-options -h|--help: help, builds
options -V|--version: help, builds

command test: builds
    options --fail-on-flaky-tests --forbid-only --fully-parallel --headed --ignore-snapshots --last-failed --list
    options --no-deps --pass-with-no-tests --quiet --ui -x
    options --browser=text --debug[=text] -g|--grep=text -G|--grep-invert=text --global-timeout=text -j|--workers=text
    options --max-failures=text --only-changed[=text] --project=text --repeat-each=text --retries=text --shard=text
    options --shuffle[=text] --timeout=text --trace=text -u|--update-snapshots[=text] --ui-host=text --ui-port=text
    options --update-source-method=text
    options --add-reporter=module -c|--config=use --last-failed-file=write --reporter=module
    # Playwright removes this directory first.
    options --output=write-tree: also discard {}
    options --test-list=read --test-list-invert=read --tsconfig=use
    operands argument...

command install, install-deps: installs, changes
    options --with-deps --dry-run --list --force --only-shell --no-shell --no-progress --no-remove
    operands text...
    when --with-deps: elevates

command uninstall, clear-cache, merge-reports: changes, builds
    options --all
    operands text

command show-report, show-trace: builds
    options --host=text --port=text
    operands read

command open, codegen: fetches, builds
    options -o|--output=write -b|--browser=text
    operands host

command screenshot, pdf: fetches, builds
    options --full-page -b|--browser=text --viewport-size=text --wait-for-timeout=text
    operands host write

kind module
    form *./*|/*: executes
    form *

example playwright test --project=chromium e2e/a.spec.ts => builds
example playwright install chromium => installs, changes
example playwright install --with-deps => installs, changes, elevates
