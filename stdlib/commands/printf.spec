# Printf prints its words by a format. The shells' builtin can set a variable, with -v or %n.
program printf: read-only
checked GNU bash 5.2.15
# A format may start with a dash.
syntax no-options
operands format text...
when operand --: operands text printf text...

kind format
    form -v*: unknown
    form <printf>

example printf '%s\n' -v => read-only
example printf '--- %s\n' a => read-only
example printf -v PATH a => unknown
example printf -- %n PATH => unknown
