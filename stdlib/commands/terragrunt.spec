# Terragrunt runs Terraform or OpenTofu. Its configuration can run any command.
program terragrunt
checked terragrunt 1.0.6; run-all and the options that start with its name are from before 1.0
syntax either-dash booleans
shared-options -h|-help: help
options -v|-version: help
shared-options -non-interactive|-terragrunt-non-interactive -working-dir|-terragrunt-working-dir=directory
shared-options -log-level=text -no-color -a|-all -graph -config=use -filter=text -parallelism=text -fail-fast
shared-options -queue-ignore-errors -no-auto-approve -no-auto-init
shared-options -tf-path=script -auth-provider-cmd=script
# These go to Terraform.
shared-options -auto-approve -input -json -raw -destroy -var=text -var-file=use -target=text -replace=text -out=write

set running
    when operand apply: operands verb applied...
    when operand apply and -destroy|-replace: destroys
    when operand state|workspace: operands verb state-verb argument...

kind verb
    form destroy|force-unlock: publishes, destroys
    form apply|import|refresh|test|taint|untaint: publishes
    form init: installs, changes
    form output|show|console: reveals
    form plan|validate|state|workspace

# After "--", Terraform's options are operands.
kind applied
    form -destroy*|--destroy*|-replace*|--replace*: destroys
    form <argument>

kind state-verb
    form rm|push|delete: publishes, destroys
    form mv|replace-provider|new: publishes
    form pull: reveals
    form list|show|select

command run, run-all: builds
    use running
    operands verb argument...

command stack run: builds
    use running
    operands verb argument...

command plan, validate: builds

command apply: builds, publishes
    operands use
    when -destroy|-replace: destroys

command destroy, force-unlock: builds, publishes, destroys
    operands text

command import, refresh, test: builds, publishes
    operands text...

command init: builds, installs, changes

command output, show, render: builds, reveals
    operands text

command state: builds
    operands state-verb argument...

command backend delete: builds, publishes, destroys

command backend bootstrap, migrate: builds, publishes
    operands text...

command exec: builds
    operands command

example terragrunt destroy -auto-approve => builds, publishes, destroys
example terragrunt run --all -- apply -destroy => builds, publishes, destroys
example terragrunt run-all plan -destroy => builds
example terragrunt run state rm a.b => builds, publishes, destroys
example terragrunt output => builds, reveals
