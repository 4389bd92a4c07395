# Next.js builds and serves a web project.
program next: builds
checked next 16.5.3
shared-options -h|--help: help, builds
options -v|--version: help, builds

command dev, build, start: builds
    options --inspect --turbo --turbopack --webpack --custom-webpack --disable-source-maps --no-server-fast-refresh
    options --experimental-next-config-strip-types --experimental-cpu-prof --analyze -d|--debug --debug-prerender
    options --no-mangling --profile --experimental-app-only --experimental-debug-memory-usage --experimental-new-server
    options -p|--port=text -H|--hostname=text --internal-trace[=text] --experimental-build-mode[=text]
    options --debug-build-paths=text --keepAliveTimeout=text
    operands list

command lint, info, typegen: builds
    options --quiet --max-warnings=text --dir=list --file=read
    options --fix: changes
    operands list

command telemetry: changes
    operands text

command upgrade: installs, changes
    operands list

example next build => builds
example next upgrade => installs, changes
