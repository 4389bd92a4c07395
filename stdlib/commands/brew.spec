# Homebrew installs packages.
program brew
unchecked Homebrew's manual page, from memory
shared-options -h|--help: help
options -v|--version: help
shared-options --verbose -q|--quiet -d|--debug --formula|--formulae --cask|--casks
options --prefix --cellar --repository --cache: inspects
operands formula

# A formula that is a file, or in a tap, is Ruby code from elsewhere.
kind formula
    form */*|*.rb|*.json: unknown
    form *

command info|abv, search, list|ls, deps, uses, desc, outdated, leaves, config, doctor|dr: inspects
    options -1 --json[=text] --versions --installed --tree --full-name
    operands formula...

command install|instal, reinstall, upgrade, update|up, tap, fetch: installs, changes
    options -f|--force --HEAD -s|--build-from-source --greedy
    options -n|--dry-run: dry-run
    operands text...

command bundle: installs, changes, builds
    options --file=read
    operands text...

command bundle exec: builds
    operands command

command uninstall|remove|rm, untap, link|ln, unlink, pin, unpin, cleanup, autoremove: changes
    options -f|--force --overwrite --ignore-dependencies --prune=text
    options -n|--dry-run: dry-run
    options --zap: destroys
    operands text...

command services: inspects

command services list|ls, info: inspects
    options --all --json
    operands formula

command services start, stop, restart, run, kill, cleanup: changes
    options --all
    operands text...

command sh, irb: input code

command ruby: executes
    options -e=code
    operands code-file argument...

example brew info jq => inspects
example brew install jq => installs, changes
example brew info ./x.rb => inspects, unknown
example brew uninstall --zap --cask x => changes, destroys
