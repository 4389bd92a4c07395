# pnpm is a package manager for Node. A project can choose its version, and hook into any command.
program pnpm: builds
checked pnpm 10.33.0
syntax negations booleans
shared-options -h|--help: help, builds
options -v|--version: help, builds
shared-options -r|--recursive -w|--workspace-root -s|--silent --color --stream --aggregate-output --use-stderr
shared-options --parallel --sequential --bail --if-present --fail-if-no-match --include-workspace-root
shared-options --ignore-workspace --report-summary -F|--filter=value --filter-prod=value --test-pattern=value
shared-options --changed-files-ignore-pattern=value --loglevel=value --reporter=value --workspace-concurrency=value
shared-options -C|--dir|--prefix=project
options -c|--shell-mode -g|--global --package=value
default run

set selecting
    options -g|--global -D|--dev -P|--prod|--production --optional --json --long --parseable --depth=value
    options --lockfile-only

set installing
    use selecting
    options --frozen-lockfile --prefer-frozen-lockfile --fix-lockfile --lockfile -f|--force --offline --prefer-offline
    options --ignore-scripts --ignore-pnpmfile --hoist --shamefully-hoist --strict-peer-dependencies --resolution-only
    options --workspace -L|--latest -i|--interactive -E|--save-exact -O|--save-optional --save-dev --save-prod
    options --save-peer --save-catalog --allow-build=value --child-concurrency=value --network-concurrency=value
    options --package-import-method=value --store-dir=output --modules-dir=output --virtual-store-dir=output
    options --lockfile-dir=output
    options --registry=host: fetches

# A word that is no subcommand names a script, or else a program.
command run|run-script: builds
    syntax negations booleans stop-at-operand
    options --resume-from=value --reporter-hide-prefix
    operands command

command test|t|tst, start, restart: builds
    syntax stop-at-operand
    operands argument...

command exec: builds
    options -c|--shell-mode --resume-from=value
    operands command
    when --shell-mode: operands shell-words

command dlx: installs, builds
    options -c|--shell-mode --package=value --allow-build=value
    operands package
    when --shell-mode: operands shell-words

alias pnpx = pnpm dlx

command create: installs, changes, executes
    syntax stop-at-operand
    operands text argument...

command install|i, add, update|up|upgrade, install-test|it, dedupe, fetch, import, link|ln: installs, changes, builds
    use installing
    operands text...

command unlink, self-update, env: installs, changes, builds
    use installing
    operands text...

command remove|rm|uninstall|un, prune, rebuild|rb, approve-builds, patch, patch-commit, patch-remove: changes, builds
    use installing
    operands text...

command init, setup: changes, builds
    use installing
    operands text...

command deploy: installs, changes, builds
    use installing
    options --legacy
    operands write-tree

command list|ls|ll|la, why, licenses, root, bin, ignored-builds, doctor, help: builds
    use selecting
    operands text...

command outdated, view|info|show|v, search, whoami, ping: inspects, builds
    use selecting
    options --format=value --compatible
    operands text...

command audit: inspects, builds
    use selecting
    options --audit-level=value
    options --fix: changes

command pack: changes, builds
    options --json --pack-destination=output --out=output

command version: changes, builds
    operands text

command publish: publishes, builds
    options --force --json --git-checks --ignore-scripts --provenance --access=value --tag=value --otp=value
    options --publish-branch=value --registry=host
    options --dry-run: dry-run
    operands read

command unpublish: publishes, destroys
    options -f|--force
    operands text

command deprecate, dist-tag, owner, access, team, token: publishes
    operands text...

command login, adduser, logout: changes

command config|c get, list: builds, reveals
    options -g|--global --json
    operands text

command config set, delete: changes
    options -g|--global --location=value
    operands text...

alias pnpm get = pnpm config get
alias pnpm set = pnpm config set
command store path, status: builds
command store prune: changes

command store add: installs, changes
    operands text...

command cache list, list-registries, view: builds
    operands text...

command cache delete: changes
    operands text...

# These run the subcommand that follows in every package.
command recursive|multi|m: builds, uncertain
    syntax no-options
    operands argument...

# Such a word may be read as an option of its own, and not as the value of the one before it.
kind value
    form -*: unknown
    form *

kind project
    form -*: unknown
    form <directory>

kind output
    form -*: unknown
    form <write>

example pnpm --filter web build => builds, runs build
example pnpm prisma migrate reset => builds, runs prisma migrate reset
example pnpm -r test -- --run => builds
example pnpm --version => builds
example pnpm add -D vitest => installs, changes, builds
example pnpm dlx prisma@6 db push => installs, builds, runs prisma db push
example pnpm -c exec 'a | b' => builds, executes, runs a | b
example pnpm publish => publishes, builds
example pnpm unpublish x => publishes, destroys
example pnpm config list => builds, reveals
example pnpm publish --dry-run --dir --no-dry-run => publishes, builds, unknown
example pnpm pack --out a.tgz => changes, builds, writes a.tgz
