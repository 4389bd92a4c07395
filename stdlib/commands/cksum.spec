# These print checksums, or check them.
program cksum, b2sum: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options --base64 -c|--check --raw --tag --untagged -z|--zero --ignore-missing --quiet --status --strict -w|--warn
options --debug -a|--algorithm=text -l|--length=text
options -b|--binary -t|--text -o=text
operands read...

example cksum -a sha256 a => read-only, reads a
