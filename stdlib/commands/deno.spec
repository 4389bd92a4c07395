# Deno runs JavaScript and TypeScript, and has its own tools for them.
program deno: input code
checked deno 2.8.0
shared-options -h|--help: help
options -v|-V|--version: help
shared-options -q|--quiet -L|--log-level=text --unstable --unstable-*
default run

set permissions
    options -A|--allow-all -R[=text] -W[=text] -N[=text] -E[=text] -S[=text] -I[=text] -P|--permission-set[=text]
    options --allow-* --deny-* --no-prompt

set modules
    options --no-config --cached-only --no-lock --no-npm --no-remote
    options --conditions=text --location=text --minimum-dependency-age=text --seed=text --v8-flags[=text] --check[=text]
    options --no-check[=text] --frozen[=text] --node-modules-dir[=text] --node-modules-linker=text -r|--reload[=text]
    options --vendor[=text]
    options --cert=use -c|--config=use --env-file[=use] --preload=code --require=code --import-map=use --lock[=use]

kind module
    form npm:*|jsr:*: installs, executes
    form *://<host>: fetches, executes
    form <code-file>

kind source
    form npm:*|jsr:*: unknown
    form *://<host>: fetches, unknown
    form <read>

command run, serve, watch: executes
    syntax stop-at-operand
    use permissions modules
    options --cpu-prof --cpu-prof-flamegraph --cpu-prof-md --no-code-cache --no-clear-screen --open --parallel
    options --cpu-prof-interval=text --ext=text --watch-hmr[=text] --watch[=text] --watch-exclude[=text]
    options --inspect[=text] --inspect-brk[=text] --inspect-wait[=text] --host=text --port=text
    options --coverage[=write] --cpu-prof-dir=write --cpu-prof-name=write
    operands module argument...

command eval: executes
    use permissions modules
    options --cpu-prof --cpu-prof-flamegraph --cpu-prof-md -p|--print
    options --cpu-prof-interval=text --ext=text --inspect[=text] --inspect-brk[=text] --inspect-wait[=text]
    options --cpu-prof-dir=write --cpu-prof-name=write
    operands code argument...

command repl, jupyter: input code
    use permissions
    options --eval=code

command x: installs, executes
    use permissions
    options -y|--yes
    operands package

command task: builds
    syntax stop-at-operand
    options --eval --no-prefix -r|--recursive --no-lock
    options -f|--filter=text --frozen[=text] --node-modules-dir[=text] --node-modules-linker=text
    options -c|--config=use --cwd=directory --lock[=use]
    operands task argument...
    when --eval: operands shell-words

command test, bench: builds
    use permissions modules
    options --watch[=text]
    options --hide-stacktraces --parallel --clean --coverage-raw-data-only --doc --no-run --permit-no-files
    options --sanitize-ops --sanitize-resources --trace-leaks --no-clear-screen --json
    options --ext=text --ignore=text --fail-fast[=text] --filter=text --reporter=text --shuffle[=text]
    options --watch-exclude[=text] --inspect[=text] --inspect-brk[=text] --inspect-wait[=text]
    options --coverage[=write] --junit-path=write
    operands source... -- argument...

command check, info, doc, cache: builds
    use modules
    options --all --check-js --doc --doc-only --no-code-cache --no-clear-screen --watch --json --html --lint --private
    options --strip-trailing-html
    options --watch-exclude[=text] --filter=text --name=text
    options --output=write
    operands source...

command lint: builds
    options --no-config --permit-no-files --compact --fix --json --rules --no-clear-screen --watch
    options --ext=text --ignore=text --rules-exclude=text --rules-include=text --rules-tags=text --watch-exclude[=text]
    options -c|--config=use
    operands read...
    when --fix: operands edit...

command fmt: builds, changes
    options --no-config --permit-no-files --check --fail-fast --no-clear-screen --watch
    options --ext=text --ignore=text --indent-width=text --line-width=text --no-semicolons[=text] --prose-wrap=text
    options --single-quote[=text] --use-tabs[=text] --watch-exclude[=text]
    options -c|--config=use
    operands edit...
    when --check: not changes, operands read...

command coverage: builds
    options --lcov --html --detailed --include=text --exclude=text --output=write
    operands read...

command compile, bundle, pack: builds, changes
    use permissions modules
    options -o|--output=write --target=text
    operands source argument...

command add: installs, changes
    options -D|--dev --jsr --lockfile-only --npm --package-json --save-exact --allow-scripts[=text] --frozen[=text]
    options --lock[=use] --no-lock
    operands text...

command install|i, ci, update, upgrade: installs, changes
    use permissions modules
    options -D|--dev --jsr --lockfile-only --npm --package-json --save-exact --compile -e|--entrypoint -f|--force
    options -g|--global --prod --skip-types
    options --arch=text -n|--name=text --os=text --inspect[=text] --inspect-brk[=text] --inspect-wait[=text]
    options --root=write
    operands text...

command outdated, audit, why: inspects
    options -r|--recursive --compatible --latest
    options -u|--update: installs, changes
    operands text...

command remove, uninstall, clean: changes
    options -g|--global
    operands text...

command init, create: changes, installs
    options --lib --serve --npm
    operands text...

command publish: publishes
    options --allow-dirty --allow-slow-types --no-check --token=text
    options --dry-run: dry-run

command deploy: publishes
    options --prod
    operands text...

command types, completions, help: read-only
    operands text

example deno eval 1 => executes
example deno --version => read-only
example deno -A main.ts => executes, reads main.ts
example deno run npm:cowsay => installs, executes
example deno task build => builds
example deno test --allow-read=. => builds
example deno fmt --check => builds
example deno publish => publishes
example deno add npm:chalk => installs, changes
