# Kind runs Kubernetes clusters in containers.
program kind
checked kind 0.31.0
syntax booleans short-equals
shared-options -h|--help: help
options --version: help
shared-options -q|--quiet -v|--verbosity=text

command version: read-only

command get clusters, nodes: inspects
    options -n|--name=text

command get kubeconfig: reveals
    options -n|--name=text --internal

command create cluster: installs, changes
    options -n|--name=text --config=read --image=text --kubeconfig=write --retain --wait=text

command delete cluster: changes, destroys
    options -n|--name=text --kubeconfig=write

command delete clusters: changes, destroys
    options -A|--all --kubeconfig=write
    operands text...

command load docker-image: changes
    options -n|--name=text --nodes=text
    operands text...

example kind delete cluster --name dev => changes, destroys
example kind get kubeconfig => reveals
example kind create cluster --config kind.yaml => installs, changes, reads kind.yaml
example kind get clusters => inspects
