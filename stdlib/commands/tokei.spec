# Tokei counts lines of code, and shows nothing else of them.
program tokei: read-only
checked tokei 14.0.0
syntax short-equals
options -h|--help -V|--version: help
options -f|--files --hidden -l|--languages --no-ignore --no-ignore-parent --no-ignore-dot --no-ignore-vcs -C|--compact
options -v|--verbose -c|--columns=text -e|--exclude=text -o|--output=text --streaming=text -s|--sort=text
options -r|--rsort=text -t|--types=text -n|--num-format=text
options -i|--input=read --type=text
operands read...=.

example tokei -e vendor src => read-only, reads src
