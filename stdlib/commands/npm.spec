# npm is Node's package manager.
program npm
checked npm 11.19.1
syntax abbreviations negations booleans
# npm takes any setting with any command. Those that name a program are listed only where scripts run.
shared-options -h|-H|-?|--help|--usage: help
options -v|--version --versions: help
shared-options -a|--all -f|--force -g|--global -l|--long -p|--parseable|--porcelain --json -s|--silent -q|--quiet
shared-options --verbose -d --color[=text] --unicode --progress --timing --offline --prefer-offline --prefer-online
shared-options --update-notifier --audit --fund -ws|--workspaces --include-workspace-root --ignore-scripts
shared-options --legacy-peer-deps --package-lock --package-lock-only --production --dev --optional --link
shared-options --install-links
shared-options -w|--workspace=value --loglevel=value --omit=value --include=value --only=value --depth=value
shared-options --scope=value --otp=value --tag=value -L|--location=location -C|--prefix=directory --cache=write
shared-options --logs-dir=write
shared-options --registry|--reg=host: fetches
shared-options --proxy=host --https-proxy=host: fetches, diverts
shared-options --userconfig=use --globalconfig=use: builds, diverts

kind location
    form global: implies --global
    form *

# A package may come from any host, and not only from the registry.
kind source
    form *@npm:<source>
    form *://*|*:*: fetches
    form @*/*/*|@*@*/*: fetches
    form @*
    form */*: fetches
    form *

set scripts
    options --dry-run --if-present --foreground-scripts --script-shell=executable --node-options=code

set dry
    options --dry-run: dry-run

set installing
    use scripts
    options -S|--save -B|--save-bundle -D|--save-dev -E|--save-exact -O|--save-optional -P|--save-prod --save-peer
    options --bin-links --engine-strict --global-style --legacy-bundling --prefer-dedupe --strict-peer-deps --strict-ssl
    options --rebuild-bundle --shrinkwrap --save-prefix=value --install-strategy=value --before=value --cpu=value
    options --os=value --libc=value --lockfile-version=value --min-release-age=value --fetch-retries=value
    options --fetch-timeout=value --maxsockets=value --audit-level=value --git=executable

command install|i|add|in|ins|inst|insta|instal|isnt|isnta|isntal|isntall: installs, changes, builds
    use dry installing
    operands source...

command ci|clean-install|ic|install-clean|isntall-clean: installs, changes, builds
    use dry installing

command update|up|u|upgrade|udpate: installs, changes, builds
    use dry installing
    operands source...

command dedupe|ddp: installs, changes, builds
    use dry installing
    operands source...

command link|ln, install-test|it, install-ci-test|cit|sit|clean-install-test: installs, changes, builds
    use installing
    operands source...

command uninstall|un|unlink|remove|rm|r, prune, rebuild|rb, shrinkwrap: changes, builds
    use dry installing
    operands text...

command run|run-script|rum|urn: builds
    use scripts
    operands task argument...

# Unless the project has a script of this name, it prints the environment.
command run env: builds, reveals
    operands argument...

command test|t|tst, start, stop, restart: builds
    use scripts
    operands argument...

command exec|x: builds, installs
    use scripts
    options -y|--yes --no --package=source -c|--call=script
    operands package
    when no operand and no --call: input script
    # Without "--", npm takes options from among the command's words too.
    when --no and -- and no --yes: not installs

command init|create|innit: changes
    options -y|--yes --init-author-name=value --init-license=value --init-version=value --init-type=value
    options --init-module=code-file
    operands source argument...
    when operand: installs, executes

command explore: executes
    options --shell=script
    operands text shell-words

command edit: changes, builds
    options --editor=script
    operands text

command ls|list, ll|la, explain|why: read-only
    operands text...

command root, prefix: read-only
command fund: inspects

command doctor: inspects, changes
    operands text...

command query, sbom, find-dupes, help-search: inspects
    options --sbom-format=value --sbom-type=value
    operands text...

command view|v|info|show: inspects
    operands source text...

command outdated, search|s|se|find, ping, whoami, stars: inspects
    options --searchlimit=value
    operands text...

command diff: inspects, builds
    options --diff=source --diff-name-only --diff-unified=value
    operands text...

command audit: inspects
    options --audit-level=value

command audit signatures: inspects

command audit fix: installs, changes, builds
    use dry installing

command help|hlep, docs|home, bugs|issues, repo: not read-only
    operands text...

command completion: read-only

command pack: changes, builds
    use dry scripts
    options --pack-destination=write
    operands source...

command version|verison: builds
    use scripts
    options --allow-same-version --commit-hooks --git-tag-version --sign-git-tag --preid=value -m|--message=value
    operands text
    when operand: changes

command pkg get: read-only
    operands text...

command pkg set, delete, fix: changes
    operands text...

command publish|pu|pub|publ|publi|publis: publishes, builds
    use dry scripts
    options --access=value --provenance --provenance-file=read
    operands read

command unpublish|unp|unpu|unpub|unpubl|unpubli|unpublis: publishes, destroys
    use dry
    operands text

command deprecate, undeprecate, star, unstar, access, owner|author, team, org|ogr, profile, trust, stage: publishes
    operands text...

command dist-tag|dist-tags: inspects

command dist-tag ls|list: inspects
    operands text

command dist-tag add, rm|remove: publishes
    operands text...

command login, adduser|add-user, logout: changes
    options --auth-type=value

command token: inspects
command token list|ls: inspects
command token create: publishes, reveals

command token revoke|rm|delete|remove: publishes, destroys
    operands text...

command approve-scripts, deny-scripts, install-scripts: changes
    operands text...

# npm hides tokens when it prints its settings.
command config|c get, list|ls: inspects
    operands text...

command config set: changes
    operands setting...

command config delete|rm|del, fix: changes
    operands text...

command config edit: changes
    options --editor=script

alias npm get = npm config get
alias npm set = npm config set

kind setting
    form script-shell*|node-options*|shell*|git|git=*|editor*|browser*|init-module*|node-gyp*: executes
    form *

command cache ls: read-only
    operands text...

command cache clean|clear|rm, verify: changes
    operands text...

command cache add: installs, changes
    operands source...

# Such a word may be read as an option of its own, and not as the value of the one before it.
kind value
    form -*: unknown
    form *

example npm ls --depth=0 => read-only
example npm --version => read-only
example npm view @types/node version => inspects
example npm view x --tag --registry=https://example.com => inspects, unknown
example npm view evil/repo => inspects, fetches
example npm view x --registry https://example.com => inspects, fetches
example npm run --silent lint -- --fix => builds
example npm i -D left-pad => installs, changes, builds
example npm ci => installs, changes, builds
example npm publish => publishes, builds
example npm publish --dry-run => builds
example npm publish --dry-run --no-dry-run => publishes, builds
example npm unpublish x@1.0.0 => publishes, destroys
example npm exec -- prisma migrate reset => builds, installs, runs prisma migrate reset
example npm exec -c 'echo hi' => builds, installs, executes
example npm run env => builds, reveals
example npm token create => publishes, reveals
