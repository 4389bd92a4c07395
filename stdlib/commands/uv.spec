# uv manages Python projects, packages and tools.
program uv
checked uv 0.12.21
syntax short-equals
shared-options -h|--help: help
options -V|--version: help
shared-options -n|--no-cache -q|--quiet -v|--verbose --managed-python --no-managed-python --no-python-downloads
shared-options --system-certs --native-tls --offline --no-progress --no-config --preview --color=text
shared-options --allow-insecure-host=text --cache-dir=write --directory=directory --project=list
shared-options --config-file=use: diverts

# An interpreter is a version, or else any program.
kind python
    form */*: executes
    form *

set index
    options --no-index --no-sources --no-build-isolation --no-build
    options --index-strategy=text --keyring-provider=text --resolution=text --prerelease=text --prerelease-package=text
    options --fork-strategy=text --exclude-newer=text --exclude-newer-package=text --no-sources-package=text
    options --link-mode=text -C|--config-setting=text --config-settings-package=text --no-build-isolation-package=text
    options -p|--python=python
    options --index=host --default-index=host -i|--index-url=host --extra-index-url=host -f|--find-links=host: fetches
    options -U|--upgrade -P|--upgrade-package=text --upgrade-group=text: installs

set project
    options --all-extras --no-dev --only-dev --no-default-groups --all-groups --no-editable --locked --frozen
    options --all-packages --no-index --no-sources --no-build-isolation --no-build --no-binary --refresh
    options --extra=text --no-extra=text --group=text --no-group=text --only-group=text --no-editable-package=text
    options --package=text --index-strategy=text --keyring-provider=text --resolution=text --prerelease=text
    options --prerelease-package=text --fork-strategy=text --exclude-newer=text --exclude-newer-package=text
    options --no-sources-package=text --link-mode=text -C|--config-setting=text --config-settings-package=text
    options --no-build-isolation-package=text --no-build-package=text --no-binary-package=text --refresh-package=text
    options -p|--python=python
    options --index=host --default-index=host -i|--index-url=host --extra-index-url=host -f|--find-links=host: fetches
    options -U|--upgrade -P|--upgrade-package=text --upgrade-group=text: installs

# It also brings the environment in line with the lock file, as other build tools do.
command run: builds
    use index project
    options -m|--module --exact --no-env-file --isolated --active --no-sync -s|--script --gui-script --no-project
    options --reinstall --compile-bytecode
    options --python-platform=text --reinstall-package=text
    options --env-file=use
    options -w|--with=text --with-editable=text --with-requirements=read: installs
    operands command
    when operand -|*.py|*.pyw|*.pyc|*.zip|*://*: operands code-file argument...
    when --script|--gui-script: operands code-file argument...
    when --module and no operand pytest|unittest|mypy|ruff|black|flake8|isort|pylint|alembic|twine|pip: executes

command sync: installs, changes, builds
    use index project
    options --inexact --active --no-install-project --no-install-workspace --no-install-local --check --reinstall
    options --compile-bytecode
    options --output-format=text --no-install-package=text --script=text --python-platform=text --reinstall-package=text
    options --dry-run: dry-run
    when --check: dry-run

command add: installs, changes, builds
    use index
    options --dev --editable --raw --lfs --no-sync --locked --frozen --active --workspace --no-workspace
    options --no-install-project --no-install-workspace --no-install-local --reinstall --compile-bytecode --no-binary
    options --refresh
    options -m|--marker=text --optional=text --group=text --bounds=text --rev=text --tag=text --branch=text --extra=text
    options --package=text --script=text --no-install-package=text --reinstall-package=text --no-build-package=text
    options --no-binary-package=text --refresh-package=text
    options -r|--requirements=read -c|--constraints=read
    operands text...

command remove, lock: changes, builds
    use index
    options --dev --no-sync --active --locked --frozen --reinstall --compile-bytecode --no-binary --refresh --check
    options --check-exists
    options --optional=text --group=text --package=text --script=text --reinstall-package=text --no-build-package=text
    options --no-binary-package=text --refresh-package=text
    options --dry-run: dry-run
    operands text...

command export, tree: builds
    use index project
    options --no-annotate --no-header --emit-index-url --emit-find-links --no-hashes --no-emit-project
    options --no-emit-workspace --no-emit-local --universal --no-dedupe --invert --outdated --show-sizes
    options --format=text --prune=text --no-emit-package=text --script=text -d|--depth=text --python-version=text
    options --python-platform=text
    options -o|--output-file=write

command version: builds
    options --short --frozen --output-format=text
    options --bump=text: changes
    operands text
    when operand: changes

command format: changes, builds
    options --check --diff: not changes
    operands argument...

command check, audit: builds
    options --frozen --locked

command init, venv|virtualenv|v: changes
    options --bare --package --no-package --app --lib --script --no-description --no-readme --no-pin-python
    options --no-workspace --no-project --seed -c|--clear --force --allow-existing --system-site-packages --relocatable
    options --no-index --refresh
    options --name=text --description=text --vcs=text --build-backend=text --author-from=text --prompt=text
    options --link-mode=text --index-strategy=text --keyring-provider=text --exclude-newer=text
    options --exclude-newer-package=text --refresh-package=text
    options -p|--python=python
    options --index=host --default-index=host -i|--index-url=host --extra-index-url=host -f|--find-links=host: fetches
    operands write
    # Without --force it clears only a virtual environment.
    when --clear and --force: also discard {}

command build: changes, builds
    use index
    options --all-packages --sdist --wheel --no-build-logs --force-pep517 --clear --no-create-gitignore --require-hashes
    options --no-verify-hashes --no-binary --refresh
    options --package=text --no-build-package=text --no-binary-package=text --refresh-package=text
    options -o|--out-dir=write -b|--build-constraints=read
    operands read

command publish: publishes
    options --no-attestations
    options -u|--username=text -p|--password=text -t|--token=text --trusted-publishing=text --keyring-provider=text
    options --dry-run: dry-run
    options --index=host --publish-url=host --check-url=host: fetches
    operands read...

command pip install, sync: installs, changes, builds
    use index
    options --no-editable --all-extras --no-deps --require-hashes --no-verify-hashes --system --break-system-packages
    options --no-break-system-packages --exact --strict --check --user --reinstall --compile-bytecode --refresh
    options --allow-empty-requirements --no-allow-empty-requirements
    options -e|--editable=text --no-editable-package=text --extra=text --group=text --no-binary=text --only-binary=text
    options --python-version=text --python-platform=text --output-format=text --torch-backend=text
    options --reinstall-package=text --refresh-package=text
    options -r|--requirements=read -c|--constraints=read --overrides=read --excludes=read -b|--build-constraints=read
    options --cert=use -t|--target=write --prefix=write
    options --dry-run: dry-run
    operands argument...

command pip compile: builds
    use index
    options --all-extras --no-deps --no-strip-extras --no-strip-markers --no-annotate --no-header --system
    options --generate-hashes --universal --emit-index-url --emit-find-links --emit-build-options
    options --emit-index-annotation --refresh
    options --extra=text --group=text --format=text --annotation-style=text --custom-compile-command=text
    options --no-binary=text --only-binary=text --python-platform=text --no-emit-package=text --torch-backend=text
    options --refresh-package=text --python-version=text
    options -c|--constraints=read --overrides=read --excludes=read -b|--build-constraints=read --cert=use
    options -o|--output-file=write
    operands read...

command pip uninstall: changes
    options --system --break-system-packages --no-break-system-packages
    options --keyring-provider=text
    options -r|--requirements=read -t|--target=write --prefix=write --cert=use -p|--python=python
    options --dry-run: dry-run
    operands text...

# These run the project's interpreter.
command pip list|ls, freeze, show, tree, check: builds
    options -p|--python=python --system --strict --outdated -e|--editable --exclude-editable -f|--files --invert
    options --format=text -d|--depth=text --package=text
    operands text...

command tool run: installs
    use index
    options -V|--version: help
    options --isolated --no-env-file --lfs --reinstall --compile-bytecode --no-binary --refresh
    options --from=text --python-platform=text --torch-backend=text --reinstall-package=text --no-build-package=text
    options --no-binary-package=text --refresh-package=text
    options -c|--constraints=read -b|--build-constraints=read --overrides=read --env-file=use
    options -w|--with=text --with-editable=text --with-requirements=read: installs
    operands package

alias uvx = uv tool run

command tool install, upgrade|update: installs, changes
    use index
    options -e|--editable --force --lfs --reinstall --compile-bytecode --no-binary --refresh
    options --with-executables-from=text --python-platform=text --torch-backend=text --reinstall-package=text
    options --no-build-package=text --no-binary-package=text --refresh-package=text
    options -c|--constraints=read --overrides=read --excludes=read -b|--build-constraints=read
    options -w|--with=text --with-requirements=read --with-editable=text: installs
    options --all
    operands text...

command tool uninstall, update-shell: changes
    options --all
    operands text...

command tool list|ls, dir: inspects
    options --show-paths --show-with --show-version-specifiers --bin

command python install, upgrade: installs, changes
    options -r|--reinstall -f|--force --default
    operands text...

command python pin, uninstall, update-shell: changes
    options --all --global --resolved
    operands text...

command python list|ls, find, dir: builds
    options --all-versions --only-installed --system
    operands python

command cache clean|clear, prune: changes
    options --ci --force
    operands text...

command cache dir, size: read-only

command auth token: reveals
    options -u|--username=text
    operands host

command auth login, logout: changes
    options -u|--username=text --password=text -t|--token=text
    operands host

command self update: installs, changes
    operands text

command self version: read-only

command help: not read-only
    operands text...

example uv run pytest -x => builds, runs pytest -x
example uv --version => read-only
example uv run --with x python -c 1 => builds, installs, runs python -c 1
example uv run --frozen tools/gen.py => builds, executes, reads tools/gen.py
example uvx twine==6.0 upload a.whl => installs, runs twine upload a.whl
example uv sync --all-extras => installs, changes, builds
example uv publish => publishes
example uv auth token example.com => reveals
