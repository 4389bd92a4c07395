# Helm installs charts into a Kubernetes cluster.
program helm
checked helm 4.2.0
syntax booleans short-equals
shared-options -h|--help: help
shared-options -n|--namespace=text --debug --kube-context=text --kube-as-user=text --kube-as-group=text
shared-options --kube-token=text --kube-tls-server-name=text --kube-insecure-skip-tls-verify --kube-ca-file=use
shared-options --burst-limit=text --qps=text --color=text --colour=text --repository-cache=write --content-cache=write
shared-options --kube-apiserver=host: fetches
# These files can name a program that gives credentials, or another host.
shared-options --registry-config=use --repository-config=use: builds
shared-options --kubeconfig=use: builds, diverts

kind values
    form *://*: fetches
    form <values>,<values>
    form <read>

kind set-file
    form <set-file>,<set-file>
    form *=<values>

kind chart
    form *://*: fetches
    form <read>

set rendering
    options --create-namespace --devel --disable-openapi-validation --enable-dns --force-conflicts --force-replace
    options --insecure-skip-tls-verify --no-hooks --pass-credentials --plain-http --rollback-on-failure --skip-crds
    options --skip-schema-validation --take-ownership --verify --wait-for-jobs
    options --description=text --dry-run[=text] -l|--labels=text --password=text --post-renderer-args=text --set=text
    options --set-json=text --set-literal=text --set-string=text --timeout=text --username=text --version=text
    options --wait[=text]
    options --ca-file=use --cert-file=use --key-file=use --keyring=use --post-renderer=script --set-file=set-file
    options -f|--values=values
    options --repo=host: fetches
    options --dependency-update: installs

command install, upgrade: publishes
    use rendering
    options --atomic --force --server-side[=text]
    options --hide-secret -g|--generate-name --hide-notes --render-subchart-notes --replace --cleanup-on-fail
    options -i|--install --reset-then-reuse-values --reset-values --reuse-values
    options --name-template=text -o|--output=text --history-max=text
    operands text chart
    when --dry-run=client|server|true|: dry-run

command template: builds
    use rendering
    options -g|--generate-name --include-crds --is-upgrade --release-name --replace --server-side --skip-tests
    options -a|--api-versions=text --kube-version=text --name-template=text -s|--show-only=text
    options --output-dir=write
    operands chart chart

command lint: builds
    options --quiet --skip-schema-validation --strict --with-subcharts
    options --kube-version=text --set=text --set-json=text --set-literal=text --set-string=text
    options --set-file=set-file -f|--values=values
    operands read...

command uninstall|delete|del|un: publishes, destroys
    options --dry-run: dry-run
    options --ignore-not-found --keep-history --no-hooks
    options --cascade=text --description=text --timeout=text --wait[=text]
    operands text...

command rollback, test: publishes
    options --cleanup-on-fail --force-conflicts --force-replace --no-hooks --wait-for-jobs --logs
    options --dry-run[=text] --history-max=text --server-side=text --timeout=text --wait[=text] --filter=text
    operands text...

command list|ls, history|hist: inspects
    options -a|--all
    options -A|--all-namespaces -d|--date --deployed --failed --no-headers --pending -r|--reverse -q|--short
    options --superseded --uninstalled --uninstalling
    options -f|--filter=text -m|--max=text --offset=text -o|--output=text -l|--selector=text --time-format=text
    operands text

# In these forms it shows the release's values too.
command status: inspects
    options -o|--output=text --revision=text
    operands text
    when --debug: reveals
    when --output and no --output=table: reveals

command get values, all, manifest, hooks, notes: inspects, reveals
    options -a|--all
    options -o|--output=text --revision=text --template=text
    operands text

command get metadata: inspects
    options -o|--output=text --revision=text
    operands text

command show|inspect all, chart, crds, readme, values: inspects, confines-reads
    options --devel --version=text --jsonpath=text
    options --repo=host: fetches
    operands chart

command search repo, hub: inspects
    options --devel -l|--versions -r|--regexp --version=text -o|--output=text --max-col-width=text
    operands text...

command repo list|ls: inspects
    options -o|--output=text

command repo add: changes, fetches
    options --allow-deprecated-repos --force-update --insecure-skip-tls-verify --pass-credentials --password-stdin
    options --password=text --timeout=text --username=text
    options --ca-file=use --cert-file=use --key-file=use
    operands text host

command repo update|up, remove|rm, index: changes
    operands text...

command dependency|dep|dependencies build, update|up: installs, changes
    options --skip-refresh --verify
    operands list

command dependency list|ls: builds
    operands list

command pull|fetch: installs, changes
    options --devel --insecure-skip-tls-verify --pass-credentials --plain-http --prov --untar --verify
    options --password=text --username=text --version=text
    options --ca-file=use --cert-file=use -d|--destination=write --key-file=use --keyring=use --untardir=write
    options --repo=host: fetches
    operands text...

command create: changes
    operands write

command package: changes
    options --insecure-skip-tls-verify --plain-http --sign
    options --app-version=text --key=text --password=text --username=text --version=text
    options --ca-file=use --cert-file=use -d|--destination=write --key-file=use --keyring=use --passphrase-file=use
    options -u|--dependency-update: installs
    operands read...

command push: publishes
    operands read host

command registry login, logout: changes
    options -u|--username=text -p|--password=text --password-stdin
    operands host

command plugin install|add, update|up: installs, changes
    options --version=text
    operands text...

command plugin uninstall|rm|remove: changes
    operands text...

command plugin list|ls: inspects

command env: reveals
    operands text

command version: read-only
    options --short --template=text

example helm list -A => inspects
example helm delete web => publishes, destroys
example helm uninstall web --dry-run => nothing
example helm upgrade --install web ./chart -f values.yaml => publishes, reads values.yaml
example helm upgrade web ./chart --dry-run => nothing
example helm get values shop => inspects, reveals
example helm template ./chart --post-renderer ./x => builds, executes
example helm plugin install https://example.com/x => installs, changes
