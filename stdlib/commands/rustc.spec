# Rust's compiler. A project's files choose the toolchain.
program rustc: builds
checked rustc 1.96.0
options -h|--help -V|--version: help, builds
options -g -O -v|--verbose --test --cfg=text --check-cfg=text -L=text -l=text --crate-type=text --crate-name=text
options --edition=text --emit=outputs --print=outputs --explain=text --target=text -A|--allow=text -W|--warn=text
options --force-warn=text -D|--deny=text -F|--forbid=text --cap-lints=text --extern=text --error-format=text
options --color=text -o=write --out-dir=write -C|--codegen=setting
operands source

kind source
    form @<read>: unknown
    form +*
    form <read>

kind setting
    form link*: executes
    form incremental=<write>
    form *

kind outputs
    form <outputs>,<outputs>
    form *=<write>
    form *

example rustc --version => builds
example rustc -O -o a a.rs => builds, changes, reads a.rs, writes a
example rustc -C linker=./x a.rs => builds, executes
