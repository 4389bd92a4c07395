# Task runs the tasks of a project's Taskfile.
program task|go-task: builds
checked task 3.51.1
syntax booleans short-equals
options -h|--help --version: help
options -c|--color --disable-fuzzy -n|--dry -x|--exit-code --experiments -F|--failfast -f|--force -g|--global --insecure
options --interactive -j|--json -l|--list -a|--list-all --nested --no-status --output-group-error-only -p|--parallel
options -s|--silent --status --summary -v|--verbose -w|--watch -y|--yes
options --completion=text -C|--concurrency=text -I|--interval=text -o|--output=text --output-group-begin=text
options --output-group-end=text --sort=text
options -d|--dir=directory -t|--taskfile=taskfile
options -i|--init: changes
operands target argument...

kind taskfile
    form -|*://*: executes
    form <read>

example task -p lint test => builds
example task test -- -run A => builds
