# pip installs Python packages.
program pip|pip3|pip3.*
checked pip 26.2.1
syntax abbreviations
shared-options -h|--help: help
options -V|--version: help
options --python=script
shared-options -q|--quiet -v|--verbose --debug --isolated --require-virtualenv --no-input --no-color --no-cache-dir
shared-options --disable-pip-version-check --no-python-version-warning --retries=text --resume-retries=text
shared-options --timeout=text --exists-action=text --trusted-host=text --use-feature=text --use-deprecated=text
shared-options --cert=use --client-cert=use --cache-dir=write --log=write
shared-options --proxy=host: fetches, diverts

kind source
    form *://*: fetches
    form *

kind output
    form -
    form <write>

set index
    options --pre --no-index
    options -i|--index-url=host --extra-index-url=host -f|--find-links=host: fetches

set resolving
    use index
    options --no-deps --only-deps --ignore-requires-python --no-build-isolation --check-build-dependencies
    options --require-hashes --no-require-hashes --no-clean --prefer-binary --no-proxy-env
    options --progress-bar=text --group=text --all-releases=text --only-final=text --no-binary=text --only-binary=text
    options --refresh-package=text --uploaded-prior-to=text
    options -r|--requirement=read -c|--constraint=read --build-constraint=read --requirements-from-script=read
    options --src=write

command install: installs, changes, builds
    use resolving
    options --user -U|--upgrade --force-reinstall -I|--ignore-installed --break-system-packages --compile --no-compile
    options --no-warn-script-location --no-warn-conflicts
    options --platform=text --python-version=text --implementation=text --abi=text --upgrade-strategy=text
    options -C|--config-settings=text --root-user-action=text
    options -e|--editable=source -t|--target=write --root=write --prefix=write --report=output
    operands source...
    # A dry run still builds source packages, which runs their code.
    options --dry-run: not changes

command download, wheel, lock: installs, changes, builds
    use resolving
    options --no-verify
    options --platform=text --python-version=text --implementation=text --abi=text -C|--config-settings=text
    options -d|--dest=write -w|--wheel-dir=write -e|--editable=source -o|--output=output
    operands source...

command uninstall: changes
    options -y|--yes --break-system-packages --no-proxy-env
    options --root-user-action=text
    options -r|--requirement=read
    operands text...

command list: read-only
    use index
    options -e|--editable -l|--local --user --not-required --exclude-editable --include-editable --format=text
    options --exclude=text --path=list
    options -o|--outdated -u|--uptodate: inspects

command show: read-only
    options -f|--files
    operands text...

command check, help: read-only
    operands text

# It runs version control in the checkouts of editable packages.
command freeze: builds
    options -l|--local --user --all --exclude-editable --no-proxy-env
    options --exclude=text
    options -r|--requirement=read --path=list

command inspect, debug: inspects
    options --local --user

command hash: read-only
    options -a|--algorithm=text
    operands read...

command index versions: inspects
    use index
    options --json --python-version=text --platform=text --ignore-requires-python
    operands text

command search: inspects
    operands text...

# The address of an index may hold a password.
command config list, get, debug: reveals
    options --global --user --site
    operands text

command config set, unset, edit: changes
    options --global --user --site --editor=script
    operands text...

command cache dir, info, list: read-only
    options --format=text
    operands text

command cache remove, purge: changes
    operands text

example pip --quiet install requests => installs, changes, builds
example pip3 install -r requirements.txt => installs, changes, builds, reads requirements.txt
example pip --version => read-only
example pip show requests => read-only
example pip list --outdated => inspects
example pip index versions requests => inspects
example pip index versions x -i https://example.com => inspects, fetches
example pip config list => reveals
example pip --python ./x list => executes
