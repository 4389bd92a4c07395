# rustup installs Rust's toolchains, and runs commands with one of them.
program rustup
checked rustup 1.29.0
shared-options -h|--help: help
options -V|--version: help, builds
shared-options -v|--verbose -q|--quiet

set installing
    options --toolchain=text --profile=text -c|--component=text -t|--target=text --no-self-update --force
    options --no-update --allow-downgrade --force-non-host --override

command run: builds
    syntax stop-at-operand
    options --install: installs
    operands text command

command show, which, check, doc|docs, man, completions, help: builds
    operands text

command update|upgrade|up, install, default: installs, changes
    use installing
    operands text...

command uninstall, override, set: changes
    operands text...

command toolchain install|add|update: installs, changes
    use installing
    operands text...

command toolchain uninstall|remove, link: changes
    operands text...

command toolchain list: builds

command target add|install: installs, changes
    use installing
    operands text...

command target remove: changes
    operands text...

command target list: builds
    options --installed

command component add: installs, changes
    use installing
    operands text...

command component remove: changes
    operands text...

command component list: builds
    options --installed

command self update: installs, changes

command self uninstall: changes, destroys
    options -y

example rustup run nightly cargo publish => builds, runs cargo publish
example rustup component add clippy => installs, changes
example rustup self uninstall -y => changes, destroys
