# Factor prints prime factors.
program factor: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -h|--exponents
operands text...

example factor 12 => read-only
