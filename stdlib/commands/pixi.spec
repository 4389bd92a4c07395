# Pixi manages a project's environments and tasks.
program pixi
checked pixi 0.69.0
shared-options -h|--help: help
options -V|--version: help
shared-options -v|--verbose -q|--quiet --no-progress --color=text

set workspace
    options --frozen --locked --run-post-link-scripts --no-symbolic-links --no-hard-links --no-ref-links --tls-no-verify
    options --use-environment-activation-cache
    options -w|--workspace=text --concurrent-downloads=text --concurrent-solves=text --pinning-strategy=text
    options --pypi-keyring-provider=text --tls-root-certs=text
    options -m|--manifest-path=use --auth-file=use

command run|r: builds
    use workspace
    options -x|--executable --clean-env --skip-deps --templated -n|--dry-run --no-install --as-is --force-activate
    options --no-completions
    options -e|--environment=text
    operands command
    when operand * *: operands shell-words

command exec|x: installs
    options -s|--spec=text -w|--with=text -c|--channel=text --force-reinstall
    operands package

command shell|s: builds, input script
    use workspace
    options -e|--environment=text

command add|a, install|i, reinstall, update, upgrade, global|g, self-update: installs, changes, builds
    use workspace
    options --pypi --editable --no-install -a|--all
    options -p|--platform=text -f|--feature=text --branch=text --tag=text --rev=text -s|--subdir=text
    options -e|--environment=text --skip=text --skip-with-deps=text --only=text
    options -g|--git=host: fetches
    operands text...

command remove|rm, init, import, lock, clean, config, task, workspace|project, auth, build: changes, builds
    operands text...

command list|ls, tree|t, info, search, shell-hook: builds
    options --json -e|--environment=text
    operands text

command publish, upload: publishes
    operands argument...

example pixi run -e dev pytest => builds, runs pytest
example pixi run 'git push' => builds, executes, runs git push
example pixi add numpy => installs, changes, builds
example pixi upload a.conda => publishes
