# Basenc encodes bytes as text, and decodes them.
program basenc: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options --base64 --base64url --base58 --base32 --base32hex --base16 --base2msbf --base2lsbf -d|--decode
options -i|--ignore-garbage --z85 -w|--wrap=text
operands read...

example basenc --base16 a => read-only, reads a
