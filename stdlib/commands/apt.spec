# APT installs Debian's packages.
program apt|apt-get, apt-cache
checked apt 2.6.1
syntax negations
shared-options -h|--help: help
options -v|--version: help
shared-options -y|--yes|--assume-yes -q|--quiet -f|--fix-broken -m|--ignore-missing|--fix-missing -d|--download-only
shared-options -V|--verbose-versions --install-recommends --install-suggests --reinstall --only-upgrade
shared-options --allow-downgrades --allow-unauthenticated --auto-remove|--autoremove -t|--target-release=text
# Settings include hooks that run commands.
options -o|--option=code -c|--config-file=code-file
shared-options -s|--simulate|--dry-run|--just-print: dry-run

set settings
    options -o|--option=code -c|--config-file=code-file --purge

command install, reinstall, upgrade, dist-upgrade|full-upgrade, build-dep, satisfy, source, download: installs, changes
    use settings
    operands word...

command update, remove, autoremove, clean, autoclean: changes
    use settings
    operands word...
    when --purge: destroys

# It deletes a package's configuration, and often its data.
command purge, autopurge: changes, destroys
    use settings
    operands word...

# APT takes such a word for the value of the flag before it.
kind word any-case
    form no|false|off|without|disable|0: unknown
    form *

command list, search, show, showpkg, policy, depends, rdepends, madison: inspects
    options --installed --upgradable --upgradeable -a|--all-versions -n|--names-only
    operands text...

example apt-get install -y --no-install-recommends jq => installs, changes
example apt-get purge -s no x => changes, destroys, unknown
example apt list --installed => inspects
example apt-get purge postgresql => changes, destroys
example apt-get -o APT::Update::Pre-Invoke::=id update => changes, executes
example apt-get install -o DPkg::Pre-Invoke::=./x.sh jq => installs, changes, executes
