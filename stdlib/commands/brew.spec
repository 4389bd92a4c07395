# Homebrew installs packages.
program brew
unchecked brew(1), from docs/Manpage.md of Homebrew/brew at 02412e8
shared-options -h|--help: help
options -v|--version: help
shared-options --verbose -q|--quiet -d|--debug --formula|--formulae --cask|--casks
options --prefix --cellar --caskroom --repository|--repo --cache --taps --config: inspects
operands formula...

# A formula that is a file, or in a tap, is Ruby code from elsewhere. So --eval-all is left out too.
kind formula
    form */*|*.rb|*.json: unknown
    form *

set verbose
    options -v: means --verbose

set dependencies
    options --installed --missing --include-implicit --include-build --include-optional --include-test
    options --skip-recommended

set installing
    options -f|--force -s|--build-from-source --force-bottle --ask --display-times --keep-tmp --debug-symbols
    options --binaries --no-binaries --require-sha --skip-cask-deps
    options -i|--interactive: input script

command info|abv: inspects
    use verbose
    options --json[=text] --installed --variations --sizes --analytics --days=text --category=text
    operands formula...

command list|ls: inspects
    use verbose
    options -1 -l -r -t --versions --full-name --multiple --pinned --installed-on-request --installed-as-dependency
    options --poured-from-bottle --built-from-source
    operands formula...

command search: inspects
    options --desc
    operands text...

command desc: inspects
    options -s|--search -n|--name --description
    operands formula...

command deps: inspects
    use dependencies
    options -n|--topological -1|--direct --union --full-name --include-requirements --tree --prune --annotate
    options --for-each --HEAD --os=text --arch=text
    operands formula...

command uses: inspects
    use dependencies
    options --recursive
    operands formula...

command outdated: inspects
    use verbose
    options --json[=text] -g|--greedy --greedy-latest --greedy-auto-updates
    operands formula...

command leaves: inspects
    options -r|--installed-on-request -p|--installed-as-dependency

command missing, options: inspects
    operands formula...

command tap-info: inspects
    options --installed --json[=text]
    operands text...

command config, casks, formulae, commands: inspects

command doctor|dr: inspects
    options --list-checks

command shellenv, help, home|homepage, docs, log: not read-only
    operands text...

command install|instal: installs, changes
    use installing verbose
    options --HEAD --fetch-HEAD --ignore-dependencies --only-dependencies --include-test --build-bottle --skip-link
    options --skip-post-install --as-dependency --overwrite --adopt
    options -n|--dry-run: dry-run
    operands text...

command reinstall: installs, changes
    use installing verbose
    options --adopt
    options --zap: destroys
    operands text...

command upgrade: installs, changes
    use installing verbose
    options --fetch-HEAD --overwrite -g|--greedy --greedy-latest --greedy-auto-updates
    options -n|--dry-run: dry-run
    operands text...

command update|up, update-if-needed, fetch, postinstall|post_install: installs, changes
    use verbose
    options -f|--force --merge --auto-update --HEAD --deps --retry -s|--build-from-source
    operands text...

# It drops every commit and edit in Homebrew's repositories.
command update-reset: installs, changes, destroys
    operands text...

command tap: installs, changes
    options -f|--force --custom-remote --repair
    operands text host
    when no operand and no --repair: not installs, not changes, inspects

set brewfile
    options --global --no-upgrade --upgrade -f|--force --all --tap --mas --vscode --describe --check --services
    options --file=read
    options --install: installs, changes
    options --cleanup: changes
    options --zap: destroys

# A Brewfile is Ruby code.
command bundle: installs, changes, builds
    use brewfile verbose
    operands text...

command bundle check, list: builds
    use brewfile verbose

command bundle cleanup: builds, changes
    use brewfile verbose

command bundle dump, add, remove: builds, changes
    use brewfile verbose
    options --file=write
    operands text...

command bundle exec: builds
    use brewfile
    operands command

command bundle sh: builds, input script
    use brewfile

command bundle env: builds, reveals
    use brewfile

command uninstall|remove|rm: changes
    options -f|--force --ignore-dependencies
    options --zap: destroys
    operands text...

command link|ln, unlink, cleanup, autoremove, migrate: changes
    options -f|--force --overwrite --HEAD --prune=text -s|--scrub --prune-prefix
    options -n|--dry-run: dry-run
    operands text...

command untap, pin, unpin, tab, unalias, analytics, completions, developer: changes
    options -f|--force
    operands text...

# An alias is a command that runs later.
command alias: changes, executes
    options --edit
    operands text

command gist-logs: publishes
    options -n|--new-issue -p|--private --with-hostname
    operands text

command services: inspects
    options --json

command services list|ls, info: inspects
    options --all --json
    operands formula

command services start, stop, restart, run, kill, cleanup: changes
    options --all --keep --no-wait --max-wait=text
    options --file=code-file
    options --sudo-service-user=text: elevates
    operands text...

command sh, irb: input code

command ruby: executes
    options -e=code
    operands code-file argument...

example brew info jq => inspects
example brew install jq => installs, changes
example brew info ./x.rb => inspects, unknown
example brew uninstall --zap --cask x => changes, destroys
example brew reinstall --zap --cask x => installs, changes, destroys
example brew update-reset => installs, changes, destroys
example brew search /^jq/ => inspects
example brew tap => inspects
example brew tap a/b => installs, changes
example brew bundle check => builds
example brew bundle env => builds, reveals
example brew bundle dump --file B => builds, changes, writes B
example brew services start --file a.plist x => changes, executes
example brew gist-logs jq => publishes
