# Python's module that checks and indents JSON: python -m json.tool.
program json.tool
checked python 3.13
syntax abbreviations
options -h|--help: help
options --sort-keys --no-ensure-ascii --json-lines --indent=text --tab --no-indent --compact
operands read write

example json.tool --indent 2 a.json => nothing, reads a.json
example json.tool a.json b.json => changes, reads a.json, writes b.json
