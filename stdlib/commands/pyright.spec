# pyright checks Python's types. It runs the interpreter, to learn where modules are.
program pyright: builds
checked pyright 1.1.408
options -h|--help --version: help
options --dependencies --ignoreexternal --outputjson --skipunannotated --stats --verbose --warnings -w|--watch
options --level=text --pythonplatform=text --pythonversion=text --verifytypes=text --threads[=text]
options -p|--project=use -t|--typeshedpath=use -v|--venvpath=use
options --pythonpath=text: executes
options --createstub=text: changes
operands read...

example pyright --warnings src => builds, reads src
example pyright --pythonpath ./x a.py => builds, executes
