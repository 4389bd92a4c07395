# Yarn is a package manager for Node. A project chooses the program that answers. This covers versions 1 and 4.
program yarn|yarnpkg: builds, installs, changes
checked yarn 4.13.0
shared-options -h|--help: help, builds
options -v|--version: help, builds
shared-options -s|--silent --verbose --json --non-interactive --no-progress --offline --cwd=directory
options --frozen-lockfile --immutable --production[=text] --ignore-engines --ignore-scripts --prefer-offline
default run

set installing
    options --frozen-lockfile --pure-lockfile --no-lockfile --immutable --immutable-cache --check-cache --check-files
    options --refresh-lockfile --inline-builds --force --production[=text] --ignore-engines --ignore-scripts
    options --ignore-optional --prefer-offline -D|--dev -P|--peer -O|--optional -E|--exact -T|--tilde -C|--caret
    options -W|--ignore-workspace-root-check -i|--interactive -A|--all -R|--recursive --latest --mode=text
    options --network-timeout=text
    options --registry=host: fetches

# A word that is no subcommand names a script, or else a program.
command run: builds
    syntax stop-at-operand
    options -T|--top-level -B|--binaries-only --inspect --inspect-brk --require=code-file
    operands command

command exec: builds
    syntax stop-at-operand
    operands shell-words

command node: builds, executes
    syntax stop-at-operand
    operands code-file argument...

command dlx: installs, builds
    options -q|--quiet -p|--package=text
    operands package

command create: installs, changes, executes
    syntax stop-at-operand
    operands text argument...

command install, add, up|upgrade, upgrade-interactive, dedupe, link, import, set: installs, changes, builds
    use installing
    operands text...

command global add, upgrade: installs, changes, builds
    use installing
    operands text...

command global remove: changes, builds
    operands text...

command init: changes, builds
    options -y|--yes -p|--private -w|--workspace -2
    operands text argument...
    when operand: installs, executes

command remove, unlink, rebuild, unplug, patch, patch-commit, version, autoclean, stage, login, logout: changes, builds
    use installing
    options -y|--yes
    operands text...

command list, why, bin, explain, licenses, check, constraints, help: builds
    options --depth=text --pattern=text -R|--recursive
    operands text...

command info, outdated, audit, search: inspects, builds
    options -A|--all -R|--recursive --level=text --groups=text
    operands text...

command pack: changes, builds
    options -o|--out|--filename=write

command publish: publishes, builds
    options --access=text --tag=text --new-version=text --otp=text
    operands read

command owner, tag, team: publishes, builds
    operands text...

command npm publish: publishes, builds
    options --access=text --tag=text --otp=text --provenance --tolerate-republish
    options -n|--dry-run: dry-run

command npm info, audit, whoami: inspects, builds
    options -A|--all -R|--recursive -f|--fields=text --severity=text
    operands text...

command npm tag: publishes, builds
    operands text...

command npm login, logout: changes, builds
command config: builds, reveals

command config get, list: builds, reveals
    options --no-redacted
    operands text

command config set, unset, delete: changes, builds
    options -H|--home -g|--global
    operands text...

command cache clean: changes, builds
    options --all --mirror
    operands text...

command cache dir, list: builds

command plugin import: installs, changes, builds
    operands text...

command plugin list, runtime, check: builds

command plugin remove: changes, builds
    operands text

# What follows the name of a workspace is read as yarn's own words again.
command workspace: builds

command workspace *: builds, installs, changes
    default run

command workspace * run: builds
    syntax stop-at-operand
    options -T|--top-level -B|--binaries-only
    operands command

command workspace * exec: builds
    syntax stop-at-operand
    operands shell-words

command workspace * node: builds, executes
    syntax stop-at-operand
    operands code-file argument...

command workspace * dlx: installs, builds
    options -q|--quiet -p|--package=text
    operands package

command workspace * create: installs, changes, executes
    operands argument...

command workspace * install, add, up|upgrade, dedupe, link, set, global, plugin: installs, changes, builds
    use installing
    operands text...

command workspace * remove, unlink, version, pack: changes, builds
    operands text...

command workspace * publish, npm, owner, tag: publishes, builds
    operands text...

command workspace * config: builds, changes, reveals
    operands text...

command workspace * workspace, workspaces: builds, uncertain
    operands argument...

command workspaces list, info: builds
    options -R|--recursive -v --no-private --since[=text]

command workspaces focus: installs, changes, builds
    use installing
    operands text...

command workspaces run: builds
    operands command

command workspaces foreach: builds
    default run
    options -A|--all -R|--recursive -W|--worktree -v -p|--parallel -i|--interlaced -t|--topological --topological-dev
    options --no-private -n|--dry-run --since[=text] -j|--jobs=text --from=text --include=text --exclude=text

command workspaces foreach run: builds
    operands command

command workspaces foreach exec: builds
    operands shell-words

command workspaces foreach node: builds, executes
    operands code-file argument...

command workspaces foreach dlx: installs, builds
    operands package

command workspaces foreach install, add, up, create, set, plugin: installs, changes, builds
    operands text...

command workspaces foreach npm: publishes, builds
    operands text...

command workspaces foreach config: builds, changes, reveals
    operands text...

command workspaces foreach workspace, workspaces: builds, uncertain
    operands argument...

example yarn test => builds, runs test
example yarn prisma migrate reset => builds, runs prisma migrate reset
example yarn --version => builds
example yarn add left-pad => installs, changes, builds
example yarn --frozen-lockfile => installs, changes, builds
example yarn workspace a exec git push => builds, executes, runs git push
example yarn workspace a add x => installs, changes, builds
example yarn workspaces foreach -Ap run build => builds, runs build
example yarn npm publish => publishes, builds
example yarn config get npmAuthToken --no-redacted => builds, reveals
