# These encode bytes as text, and decode them.
program base64, base32: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -d|--decode -i|--ignore-garbage -w|--wrap=text
# BSD's own. Its -i names the input.
options -D -b|--break=text --input=read -o|--output=output
bsd options -i=read
operands read...

kind output
    form -
    form <write>

alias gbase64 = base64: unknown

example base64 -w0 a => read-only, reads a
example base64 -ia => read-only, reads a
example base64 -i a -o b => changes, reads a, writes b
