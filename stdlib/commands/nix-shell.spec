# nix-shell starts a shell among the packages that an expression describes.
program nix-shell: builds
unchecked nix-shell(1) of Nix 2.8.0; --expr, --help, --quiet and --verbose rest on general knowledge
options --help --version
options --pure -v|--verbose --quiet -A|--attr=text -I=text --keep=text --argstr=text,text --arg=text,code --run=script
options --command=script -i=script --exclude=text
options -p|--packages: installs
options -E|--expr: executes
operands code-file
when --packages|--expr: operands code...
when no --run|--command: input script

example nix-shell --run 'git push' => builds, executes, runs git push
example nix-shell -p jq => builds, installs, executes
