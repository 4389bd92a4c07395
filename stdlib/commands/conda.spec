# These manage environments of packages from conda's channels.
program conda, mamba, micromamba
checked conda 26.3.2
shared-options -h|--help: help
options -V|--version: help
shared-options -v|--verbose -q|--quiet --json -y|--yes -n|--name=text -p|--prefix=list -r|--root-prefix=list

command run: builds
    options --cwd=directory --no-capture-output --live-stream --dev --debug-wrapper-scripts -a|--attach=text
    options -e|--env=text
    operands command

command install, create, update|upgrade: installs, changes
    options --no-deps
    options --override-frozen --dev --use-local -O|--override-channels --no-lock
    options --repodata-use-zst|--no-repodata-use-zst --strict-channel-priority --no-channel-priority --only-deps
    options --no-pin --force-reinstall --freeze-installed|--no-update-deps --update-deps -S|--satisfied-skip-solve
    options --update-all|--all --update-specs --copy --no-shortcuts --clobber -C|--use-index-cache -k|--insecure
    options --offline --download-only --show-channel-urls --no-default-packages
    options --revision=text --environment-specifier|--env-spec=text --repodata-fn=text --experimental=text --solver=text
    options --shortcuts-only=text --console=text --clone=text --subdir|--platform=text
    options -f|--file=read -c|--channel=channel
    options -d|--dry-run: dry-run
    operands text...

# Removing a whole environment loses whatever was put there by hand.
command remove|uninstall: changes
    options -a|--all --force
    options -d|--dry-run: dry-run
    operands text...
    when --all: destroys

command clean, rename, init, activate, deactivate: changes
    options -a|--all --force
    options -d|--dry-run: dry-run
    operands text...

command list, info, doctor, export: inspects
    options -e --explicit --envs --base --no-pip
    operands text

command search: inspects
    options -i|--info
    options -c|--channel=channel
    operands channel

kind channel
    form *://*: fetches
    form *

command config: changes
    options --add=text,text --append=text,text --set=text,text --remove=text,text --env
    options --show --show-sources --get: reveals
    operands text...

command env create, update: installs, changes
    options -f|--file=read --prune
    operands text

command env remove: changes, destroys
    options -d|--dry-run: dry-run

command env list, export: inspects
    options --from-history --no-builds -f|--file=write

example conda run -n a pytest -x => builds, runs pytest -x
example micromamba install -y -c conda-forge jq => installs, changes
example conda env list => inspects
example conda env remove -n a => changes, destroys
example conda remove -n a --all => changes, destroys
