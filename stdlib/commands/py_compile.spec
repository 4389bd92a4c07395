# Python's module that compiles source files without running them: python -m py_compile.
program py_compile: changes
checked python 3.13
syntax abbreviations
options -h|--help: help
options -q|--quiet
operands source...

# An error quotes the source, and the result is written beside it.
kind source
    form -: unknown
    form <write>/*: also read {}
    form <read>

example py_compile src/a.py => changes, reads src/a.py, writes src
