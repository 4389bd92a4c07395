# npx runs a package's program, and installs the package first if the project lacks it.
program npx: builds
checked npx 11.19.1
syntax stop-at-operand booleans
options -h|--help -v|--version: help
options -q|--quiet -s|--silent --no|--no-install --offline --prefer-offline --prefer-online --ignore-scripts
options --legacy-peer-deps -ws|--workspaces --include-workspace-root -w|--workspace=text --loglevel=text
options --prefix=directory --cache=write
options -c|--call=script --shell|--script-shell=executable --node-options=code
options -y|--yes -p|--package=text: installs
options --registry=host: fetches, installs
operands package
when no operand and no --call: input script
# The usual tools of a project are taken to be among its dependencies, unless a version is given.
when no --no and no operand tsc|eslint|prettier|jest|vitest|playwright|vite|next|turbo|prisma|tsx: installs

example npx cowsay hi => builds, installs, runs cowsay hi
example npx -y prisma@latest migrate reset => builds, installs, runs prisma migrate reset
example npx tsc --noEmit => builds, runs tsc --noEmit
example npx --no-install mocha => builds
example npx -c 'echo hi' => builds, installs, executes, runs echo hi
