# Bun is a JavaScript runtime, package manager, bundler and test runner.
program bun
checked bun 1.3.11
shared-options -h|--help: help
options -v|--version --revision: help
use runtime
default run
when --eval|--print: executes, treats --env-file as argument

set runtime
    options --silent -b|--bun --workspaces --parallel --sequential --no-exit-on-error --watch --hot --no-clear-screen
    options --smol --cpu-prof --cpu-prof-md --heap-prof --heap-prof-md --if-present --no-install --prefer-offline
    options --prefer-latest --expose-gc --no-deprecation --throw-deprecation --zero-fill-buffers --use-system-ca
    options --use-openssl-ca --use-bundled-ca --redis-preconnect --sql-preconnect --no-addons --no-env-file
    options --elide-lines=text -F|--filter=text --shell=text --inspect[=text] --inspect-wait[=text] --inspect-brk[=text]
    options --cpu-prof-interval=text --port=text --conditions=text --max-http-header-size=text --dns-result-order=text
    options --title=text --unhandled-rejections=text --console-depth=text --user-agent=text
    options -r|--preload=code-file --require=code-file --import=code-file --cpu-prof-name=write --cpu-prof-dir=write
    options --heap-prof-name=write --heap-prof-dir=write -e|--eval=code -p|--print=code --env-file=use --cwd=directory
    options -c|--config[=use]
    options --fetch-preconnect=host: fetches
    options --install=text -i: unknown

set packages
    options -y|--yarn -p|--production --no-save --save --dry-run --frozen-lockfile -f|--force --no-cache --silent
    options --quiet --verbose --no-progress --no-summary --no-verify --ignore-scripts --trust -g|--global
    options --save-text-lockfile --lockfile-only
    options --ca=text --backend=text --concurrent-scripts=text --network-concurrency=text --omit=text --linker=text
    options --minimum-release-age=text --cpu=text --os=text
    options -c|--config[=use] --cafile=use --cache-dir=write --cwd=directory
    options --registry=host: fetches

# The word names a script, a file or a program, in that order.
command run: builds
    syntax stop-at-operand
    use runtime
    options --preserve-symlinks --preserve-symlinks-main --no-macros --jsx-side-effects --ignore-dce-annotations
    options --main-fields=text --extension-order=text -d|--define=text --drop=text --feature=text -l|--loader=text
    options --jsx-factory=text --jsx-fragment=text --jsx-import-source=text --jsx-runtime=text
    options --tsconfig-override=use
    operands command
    when operand -|*.ts|*.tsx|*.mts|*.cts|*.js|*.jsx|*.mjs|*.cjs|*.sh|*.html|*/*: operands code-file argument...
    when --eval|--print: operands argument...

command test: builds
    use runtime
    options -u|--update-snapshots --todo --only --pass-with-no-tests --concurrent --randomize --coverage --dots
    options --only-failures
    options --timeout=text --rerun-each=text --retry=text --seed=text --coverage-reporter=text --bail[=text]
    options -t|--test-name-pattern=text --reporter=text --max-concurrency=text --path-ignore-patterns=text
    options --coverage-dir=write --reporter-outfile=write
    operands argument...

command build: builds
    options --production --compile --no-compile-autoload-dotenv --no-compile-autoload-bunfig
    options --no-compile-autoload-tsconfig --no-compile-autoload-package-json --bytecode --watch --no-clear-screen
    options --splitting --reject-unresolved --react-fast-refresh --no-bundle --emit-dce-annotations --minify
    options --minify-syntax --minify-whitespace --minify-identifiers --keep-names --css-chunking --app
    options --server-components --debug-dump-server-files --debug-no-minify
    options --target=text --sourcemap[=text] --banner=text --footer=text --format=text --root=text --public-path=text
    options -e|--external=text --allow-unresolved=text --packages=text --entry-naming=text --chunk-naming=text
    options --asset-naming=text --conditions=text --env=text
    options --outdir=write --outfile=write --metafile[=write] --metafile-md[=write]
    operands read...

command x: builds
    options --version: help
    options -b|--bun --no-install --verbose --silent
    options -p|--package=text -y|--yes: installs
    operands package
    # The usual tools of a project are taken to be among its dependencies, unless a version is given.
    when no --no-install and no operand tsc|eslint|prettier|jest|vitest|playwright|vite|next|turbo|prisma: installs

alias bunx = bun x

command exec: executes
    operands shell-words

command repl: input code

command install|i, add|a, update, ci, link, patch, patch-commit: installs, changes, builds
    use packages
    options -d|--dev --optional --peer -E|--exact -a|--analyze --only-missing --latest -i|--interactive -r|--recursive
    options --filter=text
    operands text...

command remove|rm|uninstall, unlink: changes, builds
    use packages
    operands text...

command outdated, info, audit: inspects
    options --json -r|--recursive -F|--filter=text --audit-level=text
    operands source...

kind source
    form *:*: fetches
    form *

command why, list: builds
    options --all --top --depth=text
    operands text

command publish: publishes, builds
    use packages
    options --tolerate-republish
    options --access=text --tag=text --otp=text --auth-type=text --gzip-level=text
    options --dry-run: dry-run
    operands read

command pm ls|list, bin, hash, hash-string, hash-print, untrusted, default-trusted, why: builds
    options -a|--all -g
    operands text

command pm whoami, view: inspects
    operands source...

command pm cache, pack, version, pkg, migrate, trust: changes, builds
    options --all
    operands text...

command init: installs, changes
    options -y|--yes -m|--minimal -r|--react[=text]
    operands write

command create|c: installs, changes, executes
    syntax stop-at-operand
    operands text argument...

command upgrade: installs, changes
    options --canary --stable

command feedback: publishes
    operands read...

example bun --version => read-only
example bun run typecheck => builds, runs typecheck
example bun test --timeout 5000 src/a.test.ts => builds
example bun scripts/seed.ts => builds, executes, reads scripts/seed.ts
example bun -e 1 => executes
example bun add -d hono => installs, changes, builds
example bunx prisma migrate reset => builds, runs prisma migrate reset
example bunx cowsay => builds, installs
example bun publish => publishes, builds
example bun --env-file=.env -p process.env => executes
