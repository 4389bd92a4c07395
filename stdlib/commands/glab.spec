# GitLab's command line.
program glab
checked glab 1.91.0
syntax booleans short-equals
# Even these look for a newer version over the network.
shared-options -h|--help: help, not read-only
options -v|--version: help, not read-only
shared-options -R|--repo=repository

# Naming a host sends text to it. A first part with a dot may be one.
kind repository
    form *:*: fetches, also host {}
    form *.*/*/*: fetches, also host {}
    form *

set pages
    options -p|--page=text -P|--per-page=text -F|--output=text

set web
    options -w|--web: changes

command mr list: inspects
    use pages
    options -A|--all -c|--closed -d|--draft -M|--merged --not-draft -a|--assignee=text --author=text -g|--group=text
    options -l|--label=text --not-label=text -m|--milestone=text -o|--order=text -S|--sort=text -r|--reviewer=text
    options --search=text -s|--source-branch=text -t|--target-branch=text --created-after=text --created-before=text

command mr view: inspects
    use pages web
    options -c|--comments -s|--system-logs --resolved --unresolved
    operands repository

command mr diff: inspects
    options --raw --color=text
    operands repository

command mr checkout: changes
    operands repository

command mr create, update, merge, rebase, approve, revoke, close, reopen, note: publishes
    operands repository

command issue list: inspects
    options -A|--all -c|--closed -C|--confidential -a|--assignee=text --author=text -g|--group=text -l|--label=text
    options -m|--milestone=text -O|--output=text -F|--output-format=text -p|--page=text -P|--per-page=text --search=text

command issue view: inspects
    use pages web
    options -c|--comments -s|--system-logs
    operands repository

command issue create, update, close, reopen, note: publishes
    operands repository

command ci list: inspects
    use pages
    options -r|--ref=text -s|--status=text --sha=text -u|--username=text -o|--order=text --sort=text

# At a terminal it offers to retry, but only if the user chooses so.
command ci status: inspects
    options -b|--branch=text -c|--compact -l|--live -F|--output=text

command ci get: inspects
    options -b|--branch=text -F|--output=text -p|--pipeline-id=text -d|--with-job-details
    options --with-variables: reveals

command ci trace: inspects
    options -b|--branch=text -p|--pipeline-id=text
    operands text

command ci run, retry, trigger, cancel: publishes
    operands text...

command repo view: inspects
    use web
    options -b|--branch=text -F|--output=text
    operands repository

command repo create, fork, update, transfer: publishes
    operands repository

command release list, view: inspects
    use pages web
    operands text

command release create, upload: publishes
    operands argument...

# Its list can show the values too.
command variable get, list, export: reveals
    operands text

command variable set, update: publishes
    operands text...

command auth status: inspects
    options -a|--all
    options -t|--show-token: reveals

command * delete: publishes, destroys
    operands repository...

example glab repo delete acme/site => publishes, destroys
example glab mr list -A => inspects
example glab variable get TOKEN => reveals
example glab mr merge 5 => publishes
