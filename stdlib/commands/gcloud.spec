# Google Cloud's command line. A verb only inspects right below a group that is listed here. Any other
# command is taken to change the service, and its words are searched for those that destroy or reveal.
program gcloud: publishes
checked the command tree of Google Cloud SDK 588.0.0
syntax abbreviations
options -v|--version: help
shared-options -h|--help: dry-run
shared-options -q|--quiet --async --project=text --account=text --billing-project=text --configuration=text
shared-options --format=text --flatten=text --filter=text --limit=text --verbosity=text --zone=text --region=text
shared-options --location=text --impersonate-service-account=text --access-token-file=use
# The log can show tokens, and the file holds further options.
shared-options --log-http --flags-file=read: unknown
shared-options --data-file=read --key-file=use --source=read --out-file=write
shared-options --*=value
operands any-word any-word...

# Only some groups have a verb that opens a session.
kind any-word
    form ssh|connect|cli: executes
    form <word>

kind word
    form delete|delete-instances|delete-version|delete-now|*-delete|destroy|purge|drop|rm: destroys
    form print-*-token|generate-*-token|fetch-*-token|create-auth-token|get-auth-string|get-key-string: reveals
    form access|print-settings|reset-windows-password|sign-jwt|sign-url|decrypt|*-decrypt|config-helper: reveals
    form <argument>

kind value
    form <argument>

# A whole service or function holds the variables that it runs with.
set listed-variables
    when --format=json|yaml|*env*|*Env*: reveals

set described-variables
    when no --format=value(status.url)|value(status.latestReadyRevisionName)|value(url)|value(state): reveals

command version: read-only

command help, topic, cheat-sheet: not read-only
    operands text...

command info: inspects
    options --show-log: reveals

command init: changes
command components list: inspects

command components install, update, reinstall: installs, changes
    operands text...

command components remove: changes
    operands text...

command auth list: inspects

command auth print-access-token, print-identity-token, print-refresh-token, describe: reveals
    operands text

command auth login, revoke, activate-service-account, configure-docker: changes
    operands text...

command auth application-default print-access-token: reveals

command auth application-default login, revoke, set-quota-project: changes
    operands text

command config list, get|get-value: inspects
    operands property

kind property
    form *password*|*token*: reveals
    form *

command config set, unset: changes
    operands text...

command config config-helper: reveals

command config configurations list, describe: inspects
    operands text

command config configurations activate, create, delete, rename: changes
    operands text

command functions: publishes
    operands word word...

command functions get-iam-policy: inspects, confines-reads
    operands value...

command functions list: inspects, confines-reads
    use listed-variables
    operands value...

command functions describe: inspects, confines-reads
    use described-variables
    operands value...

command secrets: publishes
    operands word word...

command secrets list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command builds: publishes
    operands word word...

command builds list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command projects, organizations, services: publishes
    operands word word...

command projects list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute: publishes
    operands any-word any-word...

command compute instances, disks, images, snapshots, addresses, zones, regions, operations, machine-types: publishes
    operands word word...

command compute instances list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute firewall-rules, routes, routers, forwarding-rules, backend-services, url-maps: publishes
    operands word word...

command compute firewall-rules list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute instance-templates, health-checks, project-info: publishes
    operands word word...

command compute instance-templates list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute networks: publishes
    operands word word...

command compute networks list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute instance-groups: publishes
    operands word word...

command compute instance-groups list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute networks subnets: publishes
    operands word word...

command compute networks subnets list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute instance-groups managed: publishes
    operands word word...

command compute instance-groups managed list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command container: publishes
    operands word word...

command container clusters: publishes
    operands word word...

command container clusters list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command container node-pools, operations, images: publishes
    operands word word...

command container node-pools list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command sql: publishes
    operands any-word any-word...

command sql instances, databases, backups, operations, users, tiers: publishes
    operands word word...

command sql instances list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command storage: publishes
    operands word word...

command storage buckets, objects: publishes
    operands word word...

command storage buckets list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command run: publishes
    operands any-word any-word...

command run services, revisions, jobs, regions: publishes
    operands any-word any-word...

command run services get-iam-policy: inspects, confines-reads
    operands value...

command run services list: inspects, confines-reads
    use listed-variables
    operands value...

command run services describe: inspects, confines-reads
    use described-variables
    operands value...

command iam: publishes
    operands word word...

command iam service-accounts: publishes
    operands word word...

command iam service-accounts list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command iam roles: publishes
    operands word word...

command iam roles list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command iam service-accounts keys: publishes
    operands word word...

command iam service-accounts keys list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command secrets versions: publishes
    operands word word...

command secrets versions list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command pubsub: publishes
    operands word word...

command pubsub topics, subscriptions: publishes
    operands word word...

command pubsub topics list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command logging: publishes
    operands word word...

command logging logs, sinks, metrics: publishes
    operands word word...

command logging logs list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command app: publishes
    operands any-word any-word...

command app services, versions, instances: publishes
    operands any-word any-word...

command app services list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command artifacts: publishes
    operands word word...

command artifacts repositories, packages, versions: publishes
    operands word word...

command artifacts repositories list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command artifacts docker: publishes
    operands word word...

command artifacts docker images, tags: publishes
    operands word word...

command artifacts docker images list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command builds triggers: publishes
    operands word word...

command builds triggers list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command dns: publishes
    operands word word...

command dns managed-zones, record-sets: publishes
    operands word word...

command dns managed-zones list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command kms: publishes
    operands word word...

command kms keyrings, keys: publishes
    operands word word...

command kms keyrings list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command redis: publishes
    operands word word...

command redis instances: publishes
    operands word word...

command redis instances list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command firestore: publishes
    operands word word...

command firestore databases: publishes
    operands word word...

command firestore databases list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command spanner: publishes
    operands any-word any-word...

command spanner instances, databases: publishes
    operands word word...

command spanner instances list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command scheduler: publishes
    operands word word...

command scheduler jobs: publishes
    operands word word...

command scheduler jobs list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command tasks: publishes
    operands word word...

command tasks queues: publishes
    operands word word...

command tasks queues list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command billing: publishes
    operands word word...

command billing accounts, projects: publishes
    operands word word...

command billing accounts list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command run jobs executions: publishes
    operands word word...

command run jobs executions list, describe: inspects, confines-reads
    operands value...

command compute networks peerings: publishes
    operands word word...

command compute networks peerings list: inspects, confines-reads
    operands value...

command resource-manager: publishes
    operands word word...

command resource-manager folders, org-policies: publishes
    operands word word...

command resource-manager folders list, describe, get-iam-policy: inspects, confines-reads
    operands value...

command compute ssl-certificates, backend-buckets, target-https-proxies, security-policies: publishes
    operands word word...

command compute ssl-certificates list, describe: inspects, confines-reads
    operands value...

command run services logs read: inspects, confines-reads
    operands value...

command app logs read, tail: inspects, confines-reads
    operands value...

command container images list-tags: inspects, confines-reads
    operands value...

command compute instances get-serial-port-output: inspects, confines-reads
    operands value...

command secrets versions access: inspects, reveals
    operands value...

# It overwrites the instance.
command sql backups restore: publishes, destroys
    operands value...

command container clusters get-credentials: changes
    operands text...

command compute ssh: executes
    options --command=text --ssh-key-file=use
    operands text remote-command

command compute scp, copy-files: publishes
    options --recurse: recursive
    operands source... subject

command logging read: inspects
    operands text...

command functions logs read: inspects
    operands text...

command builds log: inspects
    operands text...

kind source
    form gs://*|s3://*|*:*
    form <read>

kind subject
    form gs://*|s3://*|*:*: publishes
    form -
    form <write>

command storage ls, du: inspects
    options -l|--long -L|--full -r|-R|--recursive -a|--all-versions -b|--buckets -s|--summarize
    operands text...

command storage cat: inspects, confines-reads
    options -r|--range=text
    operands source...

command storage cp, mv: changes
    options -r|-R|--recursive: recursive
    options -n|--no-clobber
    operands source... subject

command storage rsync: changes, recursive
    options -r|-R|--recursive
    options --delete-unmatched-destination-objects: destroys
    options --dry-run: dry-run
    operands source subject

command storage rm: publishes, destroys
    options -r|-R|--recursive -a|--all-versions
    operands text...

command beta, alpha: publishes
    operands any-word any-word...

# One alias for each group, since a rule on `gcloud beta` alone must not stop all of gcloud.
alias gcloud beta auth = gcloud auth
alias gcloud beta config = gcloud config
alias gcloud beta functions = gcloud functions
alias gcloud beta secrets = gcloud secrets
alias gcloud beta builds = gcloud builds
alias gcloud beta projects = gcloud projects
alias gcloud beta organizations = gcloud organizations
alias gcloud beta services = gcloud services
alias gcloud beta compute = gcloud compute
alias gcloud beta container = gcloud container
alias gcloud beta sql = gcloud sql
alias gcloud beta storage = gcloud storage
alias gcloud beta run = gcloud run
alias gcloud beta iam = gcloud iam
alias gcloud beta pubsub = gcloud pubsub
alias gcloud beta logging = gcloud logging
alias gcloud beta app = gcloud app
alias gcloud beta artifacts = gcloud artifacts
alias gcloud beta dns = gcloud dns
alias gcloud beta kms = gcloud kms
alias gcloud beta redis = gcloud redis
alias gcloud beta firestore = gcloud firestore
alias gcloud beta spanner = gcloud spanner
alias gcloud beta scheduler = gcloud scheduler
alias gcloud beta tasks = gcloud tasks
alias gcloud beta billing = gcloud billing
alias gcloud beta resource-manager = gcloud resource-manager

example gcloud compute instances list --filter name=a => inspects
example gcloud --project p sql instances describe db => inspects
example gcloud compute instances stop list => publishes
example gcloud projects delete list => publishes, destroys
example gcloud beta sql instances delete db --quiet => publishes, destroys
example gcloud compute instances delete --help => nothing
example gcloud auth print-access-token => reveals
example gcloud secrets versions access latest --secret=db => inspects, reveals
example gcloud storage cp .env gs://b => changes, publishes, reads .env
example gcloud compute ssh web -- ls => executes
example gcloud components install kubectl => installs, changes
example gcloud beta run services list => inspects
example gcloud run services describe web => inspects, reveals
example gcloud run services describe web --format 'value(status.url)' => inspects
example gcloud run services logs read web => inspects
example gcloud projects create ssh => publishes
example gcloud sql connect db => publishes, executes
example gcloud sql backups restore 1 --restore-instance db => publishes, destroys
example gcloud organizations delete 1 => publishes, destroys
example gcloud alpha projects list => inspects
