# Eksctl manages Kubernetes clusters on AWS.
program eksctl
unchecked public copies of its help, for the subcommands only
shared-options -h|--help: help

command create, update, upgrade, set, unset, scale, drain, enable, associate, disassociate, deregister: publishes
    operands text...

command delete: publishes, destroys
    operands text...

example eksctl delete cluster --name dev => publishes, destroys, unknown
example eksctl delete cluster dev => publishes, destroys
