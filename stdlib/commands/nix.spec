# Nix builds and runs packages, and evaluates the expressions that describe them.
program nix
unchecked the manual pages of Nix 2.8.0; --all-systems and --print-out-paths are later, from general knowledge
shared-options -h|--help: help
options --version: help
shared-options -v|--verbose --quiet -L|--print-build-logs --impure --offline --refresh --json --show-trace
shared-options --accept-flake-config --no-write-lock-file --extra-experimental-features=text
shared-options --experimental-features=text -j|--max-jobs=text -f|--file=read --expr=code --option=text,code
shared-options --override-input=text,text

command run: installs, executes, builds
    operands task argument...

command develop, shell: installs, builds
    options -i|--ignore-environment -k|--keep=text -u|--unset=text -c|--command=command
    operands task...
    when no --command: input script

command build, fmt, eval, search, log, path-info, why-depends: builds
    options --no-link --print-out-paths --raw -o|--out-link=write --apply=code
    operands text...

command repl: input code
    operands text...

command flake check, show, metadata|info: builds
    options --all-systems --no-build
    operands text

command flake update, lock, init, new: changes, builds
    options -t|--template=text
    operands text...

command profile install|add, upgrade: installs, changes
    operands text...

command profile remove, rollback: changes
    operands text...

command store gc, delete: changes
    operands text...

command copy: publishes
    options --to=host --from=host
    operands text...

example nix run nixpkgs#hello => installs, executes, builds
example nix develop -c git push => installs, builds, runs git push
