# These print their words or ignore them, whatever they look like.
program true, false, :, yes, expr: read-only
checked GNU bash 5.2.15, GNU coreutils 9.11
syntax no-options
operands text...

example : a => read-only
example expr -1 + 2 => read-only
