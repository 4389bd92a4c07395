# Azure's command line. A verb only inspects right below a group that is listed here. Any other
# command is taken to change the service, and its words are searched for those that destroy or reveal.
program az: publishes
checked the command table of azure-cli 2.45.0
syntax abbreviations
# Even this may look for a newer version, and report its use, over the network.
options -v|--version: help, not read-only
shared-options -h|--help: dry-run
shared-options -y|--yes --no-wait --verbose --only-show-errors -d|--show-details -o|--output=value --query=value
shared-options --subscription=value -n|--name=value -g|--resource-group=value -l|--location=value
# The log can show tokens, and a machine's user data often holds secrets.
shared-options --debug --include-user-data: unknown
shared-options --mode=mode --delete-destination=deletion
shared-options --*=value
operands word word...

kind word
    form delete|delete-*|purge|reimage: destroys
    form keys|*-key|credential|appsettings|connection-string|token|generate-sas|get-sas-urls|decrypt: reveals
    form list-*keys|list-*credentials|list-connection-strings|list-publishing-profiles|get-shared-keys: reveals
    form show-connection-string|show-secret|create-for-rbac|reset-credentials: reveals
    form run-command|ssh|exec|invoke: executes
    form <value>

# A complete deployment deletes what its template lacks.
kind mode any-case
    form complete: destroys
    form <value>

kind deletion any-case
    form false
    form *: destroys

# Any value can come from a file.
kind value
    form @<read>|*=@<read>
    form *://*: fetches
    form *

command version: inspects

command login, logout, configure, config: changes
    options -u|--username=value -p|--password=value -t|--tenant=value
    operands value...

command upgrade: installs, changes

command extension add, update: installs, changes
    operands value...

command rest: publishes
    options -m|--method=text -u|--url|--uri=host -b|--body=value --output-file=write
    operands value...
    when --method=delete|DELETE: destroys

command account: publishes
    operands word word...

command account list, show: inspects, confines-reads
    operands value...

command vm: publishes
    operands word word...

command vm list, show: inspects, confines-reads
    operands value...

command aks: publishes
    operands word word...

command aks list, show: inspects, confines-reads
    operands value...

command acr: publishes
    operands word word...

command acr list, show: inspects, confines-reads
    operands value...

command keyvault: publishes
    operands word word...

command keyvault list, show: inspects, confines-reads
    operands value...

command group, resource, vmss, disk, snapshot, image, webapp, functionapp, cosmosdb, redis, identity: publishes
    operands word word...

command group list, show: inspects, confines-reads
    operands value...

command provider, container: publishes
    operands word word...

command provider list, show: inspects, confines-reads
    operands value...

command aks nodepool: publishes
    operands word word...

command aks nodepool list, show: inspects, confines-reads
    operands value...

command appservice: publishes
    operands word word...

command appservice plan: publishes
    operands word word...

command appservice plan list, show: inspects, confines-reads
    operands value...

command storage: publishes
    operands word word...

command storage account: publishes
    operands word word...

command storage account list, show: inspects, confines-reads
    operands value...

command network: publishes
    operands word word...

command network vnet: publishes
    operands word word...

command network vnet list, show: inspects, confines-reads
    operands value...

command network nsg: publishes
    operands word word...

command network nsg list, show: inspects, confines-reads
    operands value...

command network nic, lb, public-ip, route-table, private-endpoint, application-gateway: publishes
    operands word word...

command network nic list, show: inspects, confines-reads
    operands value...

command network vnet subnet: publishes
    operands word word...

command network vnet subnet list, show: inspects, confines-reads
    operands value...

command network nsg rule: publishes
    operands word word...

command network nsg rule list, show: inspects, confines-reads
    operands value...

command sql: publishes
    operands word word...

command sql server, db: publishes
    operands word word...

command sql server list, show: inspects, confines-reads
    operands value...

command postgres: publishes
    operands word word...

command postgres server, flexible-server: publishes
    operands word word...

command postgres server list, show: inspects, confines-reads
    operands value...

command mysql: publishes
    operands word word...

command mysql server, flexible-server: publishes
    operands word word...

command mysql server list, show: inspects, confines-reads
    operands value...

command role: publishes
    operands word word...

command role assignment, definition: publishes
    operands word word...

command role assignment list, show: inspects, confines-reads
    operands value...

command ad: publishes
    operands word word...

command ad app, sp, user, group: publishes
    operands word word...

command ad app list, show: inspects, confines-reads
    operands value...

command monitor: publishes
    operands word word...

command monitor activity-log, metrics: publishes
    operands word word...

command monitor activity-log list, show: inspects, confines-reads
    operands value...

command deployment: publishes
    operands word word...

command deployment group, sub: publishes
    operands word word...

command deployment group list, show: inspects, confines-reads
    operands value...

command account get-access-token: reveals
    operands value...

command account set, clear: changes
    options -s=value

command account list-locations: inspects, confines-reads

command vm list-sizes, list-skus, list-usage, list-ip-addresses, get-instance-view: inspects, confines-reads
    operands value...

command aks get-credentials: changes
    options -a|--admin --overwrite-existing -f|--file=kubeconfig
    operands value...

kind kubeconfig
    form -: reveals
    form <write>

command acr login: changes
    options -t|--expose-token: reveals
    operands value...

command keyvault secret: publishes
    operands word word...

command keyvault secret list, list-versions: inspects, confines-reads
    operands value...

command keyvault secret show, download, backup: reveals
    options -f|--file=write
    operands value...

command storage account keys: publishes, reveals
    operands word word...

command storage account keys list: inspects, reveals
    operands value...

command acr credential: publishes, reveals
    operands word word...

command acr credential show: inspects, reveals
    operands value...

command acr repository: publishes
    operands word word...

command acr repository list, show, show-tags: inspects, confines-reads
    operands value...

command storage blob, container: publishes
    options -c|--container-name=value -s|--source=argument -f|--file=argument
    operands word word...

command storage blob list, show, exists: inspects, confines-reads
    options -c|--container-name=value
    operands value...

command storage remove: publishes, destroys
    options -c|--container-name=value -s|--share-name=value -p|--path=value
    operands value...

example az vm list -g shop -o table => inspects
example az vm stop list => publishes
example az group delete -n shop => publishes, destroys
example az storage account keys list -n shop => inspects, reveals
example az keyvault secret show --vault-name v -n db => reveals
example az vm list --query @q.txt => inspects, reads q.txt
example az vm run-command invoke -n a => publishes, executes
example az extension add -n x => installs, changes
example az storage blob list -c logs => inspects
example az storage blob delete-batch -s logs => publishes, destroys
example az storage remove -c logs --recursive => publishes, destroys
example az deployment group create -g shop --mode Complete => publishes, destroys
example az acr repository list -n shop => inspects
