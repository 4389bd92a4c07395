# Test compares words, and looks at files without opening them.
program test|[: read-only
checked GNU bash 5.2.15
syntax no-options
analyser test
operands text...

example [ -f .env ] => read-only
example test -v 'a[$(b)]' => unknown
