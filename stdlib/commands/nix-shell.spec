# nix-shell starts a shell among the packages that an expression describes.
program nix-shell: builds
unchecked the Nix reference manual, from memory
options --help --version: help
options --pure -v|--verbose --quiet -A|--attr=text -I=text --keep=text --argstr=text,text --arg=text,code --run=script
options --command=script -i=script
options -p|--packages: installs
options -E|--expr: executes
operands code-file
when --packages|--expr: operands code...
when no --run|--command: input script

example nix-shell --run 'git push' => builds, executes, runs git push
example nix-shell -p jq => builds, installs, executes
