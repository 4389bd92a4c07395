# Argo CD's client.
program argocd
unchecked the command reference of Argo CD 2.1 to 3.3
syntax booleans short-equals
shared-options -h|--help: help
shared-options --grpc-web --insecure --plaintext --auth-token=text --argocd-context=text
shared-options --server=host: fetches

command app list: inspects
    options -o=text -p=text -l=text

command app get: inspects
    options -o=text
    operands text

command app create, set: publishes
    operands text

command app sync: publishes
    options --async -l=text --resource=text
    options --prune --force: destroys
    options --dry-run: dry-run
    operands text...

command app delete, confirm-deletion: publishes, destroys
    options --cascade -y|--yes -p|--propagation-policy=text
    operands text...

example argocd app delete shop --cascade => publishes, destroys
example argocd app sync shop --prune --dry-run => nothing
example argocd app list => inspects
