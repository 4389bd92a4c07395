# Cargo builds Rust projects. A project's files choose the toolchain, and can define further subcommands.
program cargo: builds
checked cargo 1.96.0
syntax short-equals
shared-options -h|--help: help, builds
options -V|--version --list: help, builds
options --explain=text -C=directory
shared-options -v|--verbose -q|--quiet --locked --offline --frozen --color=text -Z=text --manifest-path=list
# A setting can name a runner, a linker or a wrapper.
shared-options --config=code

set compiling
    options --all-features --no-default-features -r|--release --unit-graph --ignore-rust-version
    options --message-format=text -p|--package=text --bin=text --example=text -F|--features=text --profile=text
    options -j|--jobs=text --target=text --timings[=text]
    options --target-dir=write

set selecting
    options --future-incompat-report --workspace --all --lib --bins --examples --tests --benches --all-targets
    options --all-features --no-default-features -r|--release --unit-graph --ignore-rust-version
    options --message-format=text -p|--package=text --exclude=text --bin=text --example=text --test=text --bench=text
    options -F|--features=text --profile=text -j|--jobs=text --target=text --timings[=text]
    options --target-dir=write

command build|b, check|c, doc|d: builds
    use compiling selecting
    options --keep-going --open --no-deps --document-private-items
    options --artifact-dir=write

command test|t, bench, run|r: builds
    use compiling selecting
    options --no-run --no-fail-fast --doc --keep-going
    operands argument...

command clippy: builds
    use compiling selecting
    options -V|--version: help, builds
    options --no-deps --keep-going --allow-dirty --allow-staged --allow-no-vcs
    options --fix: changes
    operands -- compiler-flag...
    when --fix: treats --manifest-path as rewritten

command rustc, rustdoc: builds
    use compiling selecting
    operands -- compiler-flag...

# The sources beside this manifest are changed.
kind rewritten
    form <write>/Cargo.toml|<list>

kind compiler-flag
    form *linker*|*link-arg*|*codegen-backend*|@*: executes
    form <argument>

command fix: builds, changes
    use compiling selecting
    options --edition --edition-idioms --broken-code --allow-no-vcs --allow-dirty --allow-staged --keep-going
    options --manifest-path=rewritten

command fmt: builds
    options --version: help, builds
    options --check --all -p|--package=text --message-format=text
    operands -- argument...
    when no --check: changes, treats --manifest-path as rewritten

command nextest: builds

command nextest run|r, list: builds
    use compiling selecting
    options --no-fail-fast --no-capture|--nocapture -E|--filterset=text -P=text --retries=text
    operands argument...

command metadata, tree, pkgid, locate-project, verify-project, version, help, report: builds
    options --no-deps --all-features --no-default-features --no-dedupe -d|--duplicates --workspace
    options --filter-platform=text --format-version=text -F|--features=text -e|--edges=text -i|--invert[=text]
    options --prune=text --depth=text --prefix=text --charset=text -f|--format=text -p|--package=text --exclude=text
    options --target=text
    operands text...

command search, info: builds, inspects
    options --limit=text --registry=text
    operands text...

command generate-lockfile, remove|rm, uninstall, package: builds, changes
    options --target=text
    options --workspace --dev --build -l|--list --no-verify --no-metadata --allow-dirty
    options --exclude-lockfile --all-features --no-default-features --keep-going
    options -p|--package=text --profile=text --registry=text --message-format=text --exclude=text -F|--features=text
    options -j|--jobs=text
    options --target-dir=write
    options -n|--dry-run: dry-run
    options --index=host: fetches
    operands text...

command clean: builds, changes
    options --doc --workspace -r|--release -p|--package=text --profile=text --target=text
    options -n|--dry-run: dry-run
    options --target-dir=write-tree
    # Then it removes the whole directory, whatever that holds.
    when no --dry-run|--doc|--release|--package|--profile|--workspace: treats --target-dir as emptied

kind emptied
    form <write-tree>: also discard {}

command new, init: builds, changes
    options --bin --lib --vcs=text --edition=text --name=text
    operands write

command add, update, fetch, vendor: builds, changes, installs
    options --no-default-features --default-features --optional --no-optional --public --no-public --ignore-rust-version
    options --dev --build --recursive -b|--breaking -w|--workspace
    options -F|--features=text --rename=text -p|--package=text --base=text --branch=text --tag=text --rev=text
    options --registry=text --target=text --precise=text
    options --path=list
    options -n|--dry-run: dry-run
    options --git=host: fetches
    operands text...

command install, binstall: builds, changes, installs
    use compiling
    options -f|--force --no-track --list --debug --bins --examples --keep-going
    options --version=text --registry=text --branch=text --tag=text --rev=text
    options --path=list --root=write
    options -n|--dry-run: dry-run
    options --index=host --git=host: fetches
    operands text...

command publish: builds, publishes
    use compiling
    options --no-verify --allow-dirty --workspace --keep-going
    options --registry=text --exclude=text
    options -n|--dry-run: dry-run
    options --index=host: fetches
    options --token=text

command yank, owner: builds, publishes
    options --version|--vers=text --undo -a|--add=text -r|--remove=text -l|--list --registry=text --token=text
    operands text

command login, logout: builds, changes
    options --registry=text
    operands text

# A first word with a plus sign chooses a toolchain.
alias cargo +stable|+beta|+nightly = cargo
command +*: builds
alias cargo +* build|b = cargo build
alias cargo +* check|c = cargo check
alias cargo +* test|t = cargo test
alias cargo +* run|r = cargo run
alias cargo +* clippy = cargo clippy
alias cargo +* fmt = cargo fmt
alias cargo +* add = cargo add
alias cargo +* install = cargo install
alias cargo +* publish = cargo publish
alias cargo +* yank = cargo yank

example cargo clippy --all-targets -- -D warnings => builds
example cargo test -p a --features b name -- --nocapture => builds
example cargo --version => builds
example cargo +nightly fmt --check => builds
example cargo publish => builds, publishes
example cargo --locked publish => builds, publishes
example cargo +1.80 publish => builds, publishes
example cargo publish --dry-run => builds
example cargo install ripgrep => builds, changes, installs
example cargo test --config 'target.x.runner="./x.sh"' => builds, executes
example cargo nextest run -p a => builds
example cargo fmt --manifest-path a/Cargo.toml => builds, changes, writes a
example cargo clean --target-dir out => builds, changes, writes out
