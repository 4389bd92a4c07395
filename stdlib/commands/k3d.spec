# K3d runs Kubernetes clusters in containers.
program k3d
unchecked the list of commands in docs/usage/commands of k3d-io/k3d
shared-options -h|--help: help

command cluster, node, registry

command cluster list: inspects
    operands text...

command cluster create: installs, changes
    operands text

command cluster start, stop: changes
    operands text...

command cluster delete: changes, destroys
    operands text...

command kubeconfig get: reveals
    operands text...

example k3d cluster delete dev => changes, destroys
example k3d kubeconfig get dev => reveals
example k3d cluster list => inspects
