# Minikube runs a local Kubernetes cluster. Only its common commands and options are listed.
program minikube
checked the help of minikube 1.38.1
syntax booleans short-equals
shared-options -h|--help: help
shared-options -p|--profile=text -v|--v=text --alsologtostderr

command version, ip: inspects

command status: inspects
    options -f|--format=text -l|--layout=text -n|--node=text -o|--output=text

command logs: inspects
    options -f|--follow --audit --last-start-only --problems -n|--length=text --node=text --file=write

command start: installs, changes
    options -d|--driver=text -c|--container-runtime=text --cpus=text -m|--memory=text --disk-size=text -n|--nodes=text
    options --kubernetes-version=text --addons=text --cni=text --insecure-registry=text --ports=text --force
    options --delete-on-failure: destroys

command stop, pause, unpause, update-context: changes
    options --all

command delete: changes, destroys
    options --all --purge -o|--output=text

command image ls: inspects

command image load, rm, tag: changes
    operands argument...

command ssh: executes
    options --native-ssh -n|--node=text
    operands remote-command

# Its words go to kubectl, where no rule on kubectl sees them.
command kubectl: uncertain
    options --ssh
    operands argument...

example minikube delete --all => changes, destroys
example minikube ssh -- ls => executes
example minikube start --driver docker => installs, changes
example minikube -p dev status => inspects
