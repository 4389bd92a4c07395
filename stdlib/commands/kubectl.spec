# kubectl reads and changes a Kubernetes cluster.
program kubectl
checked kubectl 1.34.3
syntax booleans short-equals
shared-options -h|--help: help
shared-options -n|--namespace=text --context=text --cluster=text --user=text --request-timeout=text -v|--v=text
shared-options --vmodule=text --as=text --as-group=text --as-uid=text --token=text --username=text --password=text
shared-options --tls-server-name=text --certificate-authority=use --client-certificate=use --client-key=use
shared-options --cache-dir=write --profile-output=write --insecure-skip-tls-verify --disable-compression
shared-options --match-server-version --warnings-as-errors
shared-options -s|--server=host: fetches
# These files can name a program that gives credentials, and add options to any command.
shared-options --kuberc=use: builds
shared-options --kubeconfig=use: builds, diverts

kind kind any-case
    form pod|pods|po: means pod
    form service|services|svc: means service
    form deployment|deployments|deploy: means deployment
    form namespace|namespaces|ns: means namespace
    form node|nodes|no: means node
    form configmap|configmaps|cm: means configmap
    form persistentvolumeclaim|persistentvolumeclaims|pvc: means persistentvolumeclaim
    form persistentvolume|persistentvolumes|pv: means persistentvolume
    form statefulset|statefulsets|sts: means statefulset
    form daemonset|daemonsets|ds: means daemonset
    form replicaset|replicasets|rs: means replicaset
    form job|jobs: means job
    form cronjob|cronjobs|cj: means cronjob
    form ingress|ingresses|ing: means ingress
    form serviceaccount|serviceaccounts|sa: means serviceaccount
    form customresourcedefinition|customresourcedefinitions|crd|crds: means customresourcedefinition
    form event|events|ev: means event
    form endpoints|ep: means endpoints
    form horizontalpodautoscaler|horizontalpodautoscalers|hpa: means horizontalpodautoscaler
    form networkpolicy|networkpolicies|netpol: means networkpolicy
    form storageclass|storageclasses|sc: means storageclass
    form poddisruptionbudget|poddisruptionbudgets|pdb: means poddisruptionbudget
    form role|roles: means role
    form rolebinding|rolebindings: means rolebinding
    form clusterrole|clusterroles: means clusterrole
    form clusterrolebinding|clusterrolebindings: means clusterrolebinding
    form secret|secrets: means secret
    form <kind>.*
    form <name>

kind resource
    form <resource>,<resource>
    form <kind>/<name>
    form <kind>

kind shown any-case
    form <shown>,<shown>
    form <shown>/<name>
    form secret|secrets|secret.*|secrets.*: means secret, reveals
    form <kind>

kind manifest
    form *://*|git@*|github.com/*: fetches
    form <manifest>,<manifest>
    form <read>

kind source
    form *=<read-tree>
    form <read-tree>

kind format any-case
    form *file=<read>
    form *file: unknown
    form *

kind template
    form *{*
    form <read>

kind copied
    form /*|.*: also read-tree {}
    form *:*
    form <read-tree>

kind copy
    form /*|.*: also write {}
    form *:*
    form <write>

set printing
    options -o|--output=format --template=template --allow-missing-template-keys --show-managed-fields

set files
    options -f|--filename=manifest -R|--recursive
    options -k|--kustomize=manifest: builds

set changing
    use printing files
    options --dry-run[=text] --field-manager=text -l|--selector=text --all

set dry
    use changing
    when --dry-run=client|server: dry-run

command get: inspects, confines-reads
    use printing files
    options --raw=text
    options -A|--all-namespaces --ignore-not-found --no-headers --output-watch-events --server-print --show-kind
    options --show-labels -w|--watch --watch-only
    options --chunk-size=text --field-selector=text -L|--label-columns=text -l|--selector=text --sort-by=text
    options --subresource=text
    operands shown name...
    when operand */*: operands shown...
    # A manifest or a raw path may name a secret. Kubectl refuses either beside an operand.
    when --filename|--kustomize|--raw and no operand: reveals

command describe: inspects, confines-reads
    use files
    options -A|--all-namespaces --show-events
    options --chunk-size=text -l|--selector=text
    operands shown name...
    when operand */*: operands shown...
    when --filename|--kustomize and no operand: reveals

command logs, events, explain, api-resources, api-versions, version: inspects, confines-reads
    options --all-containers --all-pods -f|--follow --ignore-errors --insecure-skip-tls-verify-backend --prefix
    options -p|--previous --timestamps -A|--all-namespaces --allow-missing-template-keys --no-headers
    options --show-managed-fields -w|--watch --recursive --cached --namespaced --client
    options -c|--container=text --limit-bytes=text --max-log-requests=text --pod-running-timeout=text -l|--selector=text
    options --since=text --since-time=text --tail=text --chunk-size=text --for=text --types=text --api-version=text
    options --api-group=text --categories=text --sort-by=text --verbs=text
    options -o|--output=format --template=template
    operands text...

command cluster-info: inspects

command cluster-info dump: reveals
    options -A|--all-namespaces --namespaces=text --output-directory=write

command top pod|pods|po, node|nodes|no: inspects
    options -A|--all-namespaces --containers --no-headers --show-swap --sum --use-protocol-buffers --show-capacity
    options --field-selector=text -l|--selector=text --sort-by=text
    operands text

command wait: inspects, confines-reads
    use printing
    options -f|--filename=manifest -A|--all-namespaces --all --for=text --timeout=text -l|--selector=text
    options --field-selector=text
    operands resource name...
    when operand */*: operands resource...
    when --output|--template: operands shown name...
    when --output|--template and operand */*: operands shown...
    when --output|--template and --filename: reveals

command auth can-i, whoami: inspects
    options -A|--all-namespaces --list --no-headers -q|--quiet --subresource=text
    operands text...

command auth reconcile: publishes
    use dry

command diff: inspects, builds
    use files
    options --force-conflicts --prune --server-side --show-managed-fields
    options --concurrency=text --field-manager=text --prune-allowlist=text -l|--selector=text

command kustomize: builds
    options -o|--output=write --enable-helm --load-restrictor=text --helm-command=script
    operands manifest

command apply: publishes
    use dry
    options --prune --force: destroys
    options --force-conflicts --openapi-patch --overwrite --server-side --wait
    options --cascade[=text] --grace-period=text --prune-allowlist=text --subresource=text --timeout=text
    options --validate[=text]

command apply view-last-applied: inspects, confines-reads
    use files
    options --all -o|--output=text -l|--selector=text
    operands shown name...
    when operand */*: operands shown...
    when --filename|--kustomize: reveals

command replace: publishes
    use changing
    options --force: destroys
    options --save-config --wait
    options --cascade[=text] --grace-period=text --raw=text --subresource=text --timeout=text --validate[=text]
    when --dry-run=client|server and no --raw|--force: dry-run

# A raw request is sent even in a dry run.
command delete: publishes, destroys
    use changing
    options -A|--all-namespaces --force --ignore-not-found -i|--interactive --now --wait
    options --cascade[=text] --field-selector=text --grace-period=text --raw=text --timeout=text
    operands resource name...
    when operand */*: operands resource...
    when --dry-run=client|server and no --raw: dry-run

command create: publishes
    use changing
    options --edit --save-config --windows-line-endings
    options --raw=text --validate[=text]
    when --dry-run=client|server and no --raw: dry-run

command create token: publishes, reveals
    options --duration=text --audience=text
    operands text

command create secret generic, tls, docker-registry: publishes
    use dry
    options --append-hash --save-config
    options --from-literal=text --type=text --validate[=text] --docker-email=text --docker-password=text
    options --docker-server=text --docker-username=text
    options --from-env-file=read --from-file=source --cert=read --key=read
    operands text

command create configmap|cm, namespace|ns, serviceaccount|sa, service|svc, ingress|ing, role, rolebinding: publishes
    use dry
    options --append-hash --save-config
    options --from-literal=text --validate[=text] --resource=text --resource-name=text --verb=text --clusterrole=text
    options --group=text --role=text --serviceaccount=text --tcp=text --rule=text --class=text
    options --from-env-file=read --from-file=source
    operands text...

command create clusterrole, clusterrolebinding, quota, priorityclass|pc, poddisruptionbudget|pdb: publishes
    use dry
    options --append-hash --save-config
    options --from-literal=text --validate[=text] --resource=text --resource-name=text --verb=text --clusterrole=text
    options --group=text --role=text --serviceaccount=text
    options --from-env-file=read --from-file=source
    operands text...

command create deployment|deploy, job, cronjob|cj: publishes
    use dry
    options --save-config
    options --image=text --port=text -r|--replicas=text --validate[=text] --from=text --restart=text --schedule=text
    operands text remote-command

command patch, label, annotate, scale, autoscale, expose, taint, cordon, uncordon: publishes
    use dry
    options --labels=text
    options --local -A|--all-namespaces --list --overwrite --save-config
    options -p|--patch=text --subresource=text --type=text --field-selector=text --resource-version=text
    options --current-replicas=text --replicas=text --timeout=text --cluster-ip=text --external-ip=text
    options --load-balancer-ip=text --name=text --override-type=text --overrides=text --port=text --protocol=text
    options --session-affinity=text --target-port=text
    options --patch-file=read
    operands resource name...
    when operand */*: operands resource...
    # These print the whole object, even in a dry run.
    when --output|--template|--list: operands shown name...
    when --output|--template|--list and operand */*: operands shown...

# It shows the object in an editor, which may be cat.
command edit: publishes
    use printing files
    options --output-patch --save-config --windows-line-endings --field-manager=text --subresource=text
    options --validate[=text]
    operands shown name...
    when operand */*: operands shown...

command drain: publishes
    use dry
    options --delete-emptydir-data --force: destroys
    options --disable-eviction --ignore-daemonsets
    options --chunk-size=text --grace-period=text --pod-selector=text --skip-wait-for-delete-timeout=text --timeout=text
    operands text...

command set image, resources, selector, serviceaccount|sa, subject: publishes
    use dry
    options --local
    options -c|--containers=text --limits=text --requests=text
    operands resource text...

command set env: publishes
    use dry
    options --list: reveals
    options --local --overwrite --resolve
    options -c|--containers=text -e|--env=text --from=text --keys=text --prefix=text
    operands resource text...

command rollout status, history: inspects, confines-reads
    options -f|--filename=manifest -l|--selector=text -w|--watch --revision=text --timeout=text
    options -o|--output=format
    operands resource name...
    when operand */*: operands resource...

command rollout restart, undo, pause, resume: publishes
    use dry
    options --to-revision=text
    operands resource name...
    when operand */*: operands resource...

command certificate approve, deny: publishes
    operands text...

command run: publishes, executes
    use printing
    options --dry-run[=text] --command --rm -i|--stdin -t|--tty -q|--quiet --attach --privileged --image=text
    options --restart=text --env=text -l|--labels=text --port=text --overrides=text --image-pull-policy=text
    options --pod-running-timeout=text --annotations=text --override-type=text --expose --leave-stdin-open
    operands text remote-command

command exec, attach: executes
    options -q|--quiet -i|--stdin -t|--tty
    options -c|--container=text --pod-running-timeout=text
    options -f|--filename=manifest
    operands text remote-command

command debug: publishes, executes
    options -i|--stdin -t|--tty -q|--quiet -c|--container=text --image=text --target=text --copy-to=text --profile=text
    operands text remote-command

command cp: publishes
    options -c|--container=text --no-preserve --retries=text
    operands copied copy

command port-forward, proxy: changes
    options --address=text -p|--port=text --pod-running-timeout=text
    operands text...

command config current-context, get-contexts, get-clusters, get-users: inspects
    options --no-headers -o|--output=text
    operands text...

command config view: inspects, confines-reads
    use printing
    options --minify --merge
    options --raw --flatten: reveals

command config use-context|use, set-context, set-cluster, rename-context, unset: changes
    options --current --embed-certs
    operands text...

command config set, set-credentials: changes
    options --embed-certs --exec-command=script --exec-arg=text --exec-api-version=text
    operands text...

command config delete-context, delete-cluster, delete-user: changes
    operands text

command completion, options, help: read-only
    operands text...

example kubectl -n prod get pods -o wide => inspects
example kubectl get pod secrets => inspects
example kubectl get secrets => inspects, reveals
example kubectl get pods,Secrets.v1 -A => inspects, reveals
example kubectl get pod/a secret/db -o yaml => inspects, reveals
example kubectl get pods -s https://example.com => inspects, fetches
example kubectl logs -f web-1 -c app => inspects
example kubectl delete ns shop => publishes, destroys
example kubectl delete pod a --dry-run=client => nothing
example kubectl delete pod a --dry-run=none => publishes, destroys
example kubectl apply -f a.yaml => publishes, reads a.yaml
example kubectl create secret generic a --from-file=k=.env => publishes, reads .env
example kubectl exec -it web -c app -- sh => executes
example kubectl config view --raw => inspects, reveals
example kubectl logs dump => inspects
example kubectl cluster-info dump => reveals
example kubectl get --raw /api/v1/secrets => inspects, reveals
example kubectl label secret db a=b --dry-run=client -o yaml => reveals
example kubectl label secret db a=b => publishes
example kubectl edit secret db => publishes, reveals
example kubectl wait --for=condition=ready pod/a -o name => inspects
example kubectl wait --for=create secret/db -o yaml => inspects, reveals
example kubectl apply view-last-applied secret/db => inspects, reveals
example kubectl rollout restart deploy/web => publishes
example kubectl config set-credentials me --exec-command ./x.sh => changes, executes
