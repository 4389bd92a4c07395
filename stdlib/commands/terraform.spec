# Terraform creates and destroys infrastructure. Its providers are programs that the project chooses.
program terraform
checked terraform 1.15.5
syntax either-dash booleans stop-at-operand
# Even these look for a newer version over the network, and keep the answer in a file.
shared-options -h|-help: help, not read-only
options -v|-version: help, not read-only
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

command plan: builds
    use planning
    options -detailed-exitcode -out=write -generate-config-out=write

command apply: builds, publishes
    use planning
    options -auto-approve
    operands use
    when -destroy|-replace: destroys

alias terraform destroy = terraform apply -destroy: destroys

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
    options -json -raw: reveals
    options -state=use
    operands text
    when operand: reveals

command show: builds
    options -json: reveals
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

example terraform -chdir=infra destroy -auto-approve => builds, publishes, destroys
example terraform destroy -destroy=false => builds, publishes, destroys
example terraform apply -destroy => builds, publishes, destroys
example terraform apply -auto-approve => builds, publishes
example terraform plan -destroy -var-file prod.tfvars => builds
example terraform output -json => builds, reveals
example terraform init -upgrade => installs, changes
example terraform fmt -check -recursive => builds
example terraform console => builds, reveals, executes
