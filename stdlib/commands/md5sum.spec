# These print checksums, or check them. B2sum and cksum have more options.
program md5sum, sha1sum, sha224sum, sha256sum, sha384sum, sha512sum: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -b|--binary -c|--check --tag -t|--text -z|--zero --ignore-missing --quiet --status --strict -w|--warn
operands read...

example sha256sum -c sums.txt => read-only, reads sums.txt
