# Echo prints its words. Its options only change how.
program echo: read-only, prints operands
checked GNU bash 5.2.15, GNU coreutils 9.11
syntax no-options
operands text...

example echo -n --- a => read-only
