# Turborepo runs the scripts of a repository's packages.
program turbo: builds
checked turbo 2.11.14
shared-options -h|--help: help, builds
options --version: help, builds
shared-options --cwd=directory --color --no-color --ui=text
default run

command run: builds
    options --no-cache --daemon --no-daemon --parallel --single-package --affected --json --only --version --skip-infer
    options --no-update-notifier --preflight --dangerously-disable-package-manager-check
    options --cache=text --force[=text] --remote-only[=text] --remote-cache-read-only[=text] --cache-workers=text
    options --dry-run[=text] --summarize[=text] --concurrency=text --continue[=text] --framework-inference[=text]
    options --global-deps=text --env-mode[=text] -F|--filter=text --output-logs=text --log-order=text --log-prefix=text
    options --remote-cache-timeout=text --team=text --token=text --verbosity=text
    options --graph[=write] --profile[=write] --anon-profile[=write] --cache-dir=write --log-file[=write] --heap=write
    options --trace=write --root-turbo-json=use
    options --api=host --login=host: fetches
    operands task... -- argument...

command watch: builds
    options -F|--filter=text
    operands task...

command ls, info, query, boundaries, bin: builds
    options -F|--filter=text --affected --output=text
    operands text...

command prune, daemon, link, unlink, login, logout, telemetry: changes, builds
    options --docker --out-dir=write
    operands text...

command generate|gen|g: installs, changes, builds
    operands text...

example turbo build --filter=web => builds
example turbo gen workspace => installs, changes, builds
