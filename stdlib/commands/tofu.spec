# OpenTofu creates and destroys infrastructure. Its providers are programs that the project chooses.
program tofu
checked tofu 1.11.5
syntax either-dash booleans stop-at-operand
shared-options -h|-help: help
options -v|-version: help
options -chdir=directory
shared-options -no-color

set state
    options -lock -lock-timeout=text -state=use -state-out=write -backup=backup -ignore-remote-version

kind backup
    form -
    form <write>

set variables
    options -var=text -var-file=use

set planning
    use state variables
    options -destroy -refresh -refresh-only -input -json -compact-warnings -parallelism=text -replace=text -target=text
    options -concise -exclude=text

command plan: builds
    use planning
    options -detailed-exitcode -out=write -generate-config-out=write

command apply: builds, publishes
    use planning
    options -auto-approve
    operands use
    when -destroy|-replace: destroys

alias tofu destroy = tofu apply -destroy: destroys

command refresh, import, taint, untaint: builds, publishes
    use planning
    options -allow-missing -config=use
    operands text...

# Tests create real infrastructure.
command test: builds, publishes
    use variables
    options -json -verbose -filter=text -test-directory=list -junit-xml=write

command init, get: installs, changes
    use variables
    options -backend -get -input -lock -upgrade -update -reconfigure -migrate-state -force-copy -json
    options -backend-config=text -lock-timeout=text -lockfile=text -plugin-dir=list -from-module=host

command validate, graph, modules: builds
    options -json -no-tests -draw-cycles -type=text -plan=use

command providers: builds

command providers schema: builds
    options -json

command providers lock, mirror: installs, changes
    options -platform=text
    operands text...

command fmt: builds
    options -check -diff -list -recursive -write
    operands read...
    when no -check: changes, operands edit...

command version: read-only
    options -json

# Only the plain list hides the values that are sensitive.
command output: builds
    options -json -raw -show-sensitive: reveals
    options -state=use
    operands text
    when operand: reveals

command show: builds
    options -json -show-sensitive: reveals
    operands read

command console: builds, reveals, input code
    use state variables

command state list, show, identities: builds
    options -state=use -id=text
    operands text...

command state pull: builds, reveals

command state mv, replace-provider: builds, publishes
    use state
    options -auto-approve
    options -dry-run: dry-run
    operands text...

command state rm: builds, publishes, destroys
    use state
    options -dry-run: dry-run
    operands text...

command state push: builds, publishes, destroys
    use state
    options -force
    operands read

command force-unlock: publishes, destroys
    options -force
    operands text

command workspace|env list, show: builds

command workspace select, new: builds, changes
    options -or-create
    operands text

command workspace delete: builds, publishes, destroys
    options -force -lock
    operands text

command login, logout: changes
    operands host

example tofu -chdir=infra destroy -auto-approve => builds, publishes, destroys
example tofu destroy -destroy=false => builds, publishes, destroys
example tofu apply -destroy => builds, publishes, destroys
example tofu apply -auto-approve => builds, publishes
example tofu plan -destroy -var-file prod.tfvars => builds
example tofu output -json => builds, reveals
example tofu init -upgrade => installs, changes
example tofu fmt -check -recursive => builds
example tofu console => builds, reveals, executes
