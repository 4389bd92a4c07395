# The AWS command line. An operation is judged by its verb, but for those that are listed by name.
program aws
checked aws-cli 2.36.47, and the service models that it ships
syntax abbreviations
options --version: help
shared-options --region=text --profile=text --output=text --query=text --color=text --cli-read-timeout=text
shared-options --cli-connect-timeout=text --cli-binary-format=text --cli-error-format=text --no-cli-pager --no-paginate
shared-options --no-sign-request --no-verify-ssl --no-cli-auto-prompt --ca-bundle=use
shared-options --endpoint-url=host: fetches
# The log shows a session's token, and at a prompt the user can change the command.
shared-options --debug --cli-auto-prompt: unknown
shared-options --*=value

# Any value can come from a file, and in version 1 from a URL.
kind value
    form file://<read>|fileb://<read>|*@=file://<file>|*@=fileb://<file>
    form https://sqs.<region>.amazonaws.com/*
    form http://*|https://*: fetches
    form *

kind file
    form <file>,<value>|<file>}<value>
    form <read>

# The file to write can stand anywhere among the values of the options.
kind outfile
    form file://<read>|fileb://<read>
    form <write>

kind region
    form */*|*.*|*@*|*#*|*?*|*\\*: fetches
    form *

command help: not read-only
    operands text

command * help: not read-only

command * wait: inspects, confines-reads
    operands value...

# The first pattern that fits counts.
command * get-*token, get-*tokens-*, get-*credentials, get-*credentials-*, get-*password, get-*secret: inspects, reveals
    operands value...

command * get-*url: inspects, reveals
    operands value...

command * describe-*, list-*, get-*, batch-get-*, batch-describe-*, head-*, search-*, lookup-*: inspects, confines-reads
    operands value...

command * delete-*, batch-delete-*, admin-delete-*, terminate-*, purge-*, dispose-*: publishes, destroys
    operands value...

command * *: publishes
    operands value...

command configure: changes
command configure list, list-profiles: inspects

command configure get: inspects
    operands setting

kind setting
    form region|output|*.region|*.output
    form *: reveals

command configure export-credentials: reveals
    options --format=text

command configure set: changes
    operands text text
    when operand *credential_process|*cli_pager|plugins.*: executes

command configure import, sso, sso-session, add-model, wizard, mfa-login: changes
    operands value...

command history list, show: reveals
    operands value...

command login, logout: changes

command sso login, logout: changes
    operands value...

set transfer
    options --recursive: recursive
    options --quiet --only-show-errors --no-progress --follow-symlinks --no-follow-symlinks --no-guess-mime-type
    options --size-only --exact-timestamps --no-overwrite --include=text --exclude=text --acl=text --storage-class=text
    options --content-type=text --content-encoding=text --cache-control=text --metadata=value --metadata-directive=text
    options --expires=text --sse-kms-key-id=text --source-region=text --request-payer=text --page-size=text
    options --sse=text --sse-c=text --sse-c-key=value --expected-size=text --checksum-algorithm=text --copy-props=text
    options --content-disposition=text --content-language=text
    options --dryrun: dry-run
    # The value of any other option would be taken for a path.
    options --*=value: unknown

kind source
    form s3://*
    form <read>

kind moved
    form s3://*: publishes
    form <move>: also read {}

kind subject
    form s3://*: publishes
    form -
    form <write>

command s3 ls: inspects
    options --recursive --human-readable --summarize --page-size=text --request-payer=text --bucket-name-prefix=text
    options --bucket-region=text
    operands text

command s3 cp: inspects
    use transfer
    operands source subject
    when no operand s3://*: confines-reads

command s3 mv: changes
    use transfer
    operands moved subject

command s3 sync: inspects, recursive
    use transfer
    options --delete: destroys
    operands source subject

command s3 rm: publishes, destroys
    use transfer
    operands text

command s3 rb: publishes, destroys
    options --force
    operands text

command s3 presign: reveals
    options --expires-in=text
    operands text

command s3api get-object: inspects, changes
    options --bucket=value --key=value --range=value --version-id=value
    operands outfile...

command s3api put-object, upload-part: publishes
    options --body=read
    operands value...

set rehearsal
    options --dry-run --no-dry-run
    when --dry-run and no --no-dry-run: dry-run

command ec2 delete-*, terminate-*, deregister-image, release-address: publishes, destroys
    use rehearsal
    operands value...

command ec2 create-key-pair: publishes, reveals
    operands value...

command ec2 describe-instance-attribute: inspects, confines-reads
    options --attribute=value --cli-input-json=value --cli-input-yaml=value
    operands value...
    when no --attribute=instanceType|disableApi*|groupSet|blockDeviceMapping|rootDeviceName: reveals

command ec2-instance-connect ssh, open-tunnel: executes
    operands value...

command iam create-access-key, create-service-specific-credential, reset-service-specific-credential: publishes, reveals
    operands value...

command iam create-virtual-mfa-device: publishes
    options --outfile=write
    operands value...

command ssm get-parameter, get-parameters, get-parameters-by-path, get-parameter-history: inspects, confines-reads
    options --with-decryption --cli-input-json=value --cli-input-yaml=value: reveals
    operands value...

command ssm start-session, send-command: publishes, executes
    operands value...

command apigateway get-api-keys: inspects, confines-reads
    options --include-values --cli-input-json=value --cli-input-yaml=value: reveals
    operands value...

command ecs execute-command: publishes, executes
    operands value...

command emr ssh, socks, get, put: publishes, executes
    operands value...

command eks update-kubeconfig: changes
    options --kubeconfig=write
    operands value...

command codeartifact login: changes
    options --dry-run: reveals
    operands value...

command codecommit credential-helper: reveals
    operands value...

command lambda invoke: publishes
    options --function-name=value --payload=value --invocation-type=value --log-type=value
    operands outfile...

command logs tail, filter-log-events: inspects, confines-reads
    operands value...

command dynamodb scan, query: inspects, confines-reads
    operands value...

command sqs get-queue-url: inspects, confines-reads
    operands value...

command cloudformation validate-template: inspects, confines-reads
    operands value...

command cloudformation deploy, package: publishes
    options --template-file=read --output-template-file=write
    operands value...

# These run a statement, which adds its own effects.
command athena start-query-execution: publishes
    options --query-string=statement
    operands value...

command dynamodb execute-statement: publishes
    options --statement=statement
    operands value...

command rds-data execute-statement, batch-execute-statement: publishes
    options --sql=statement
    operands value...

command redshift-data execute-statement: publishes
    options --sql=statement
    operands value...

kind statement
    form file://<read>|fileb://<read>|<sql>

# These replace a resource, or its data, with an earlier or an empty one.
command * rebuild-environment, rebuild-workspaces, backtrack-db-cluster: publishes, destroys
    operands value...

# By the models, these give the variables that a job or a container runs with, or a connection's password.
command ecs describe-task-definition, describe-daemon-task-definition: inspects, reveals
    operands value...

command ecs describe-express-gateway-service: inspects, reveals
    operands value...

command codebuild batch-get-projects, batch-get-builds, batch-get-build-batches, batch-get-sandboxes: inspects, reveals
    operands value...

command batch describe-job-definitions, describe-jobs: inspects, reveals
    operands value...

command glue get-connection, get-connections: inspects, reveals
    operands value...

command sagemaker describe-model, describe-*-job, describe-*-job-definition, describe-model-package: inspects, reveals
    operands value...

# It makes an identity if there is none.
command cognito-identity get-id: publishes
    operands value...

# By the models, these give a credential, a signed URL or an environment, or else write a file.
command agenttoolkit get-skill-file: inspects, changes
    operands outfile...

command amplify get-app, get-branch, list-apps, list-branches: inspects, reveals
    operands value...

command amplifybackend get-backend-auth: inspects, reveals
    operands value...

command apigateway get-api-key, get-usage-plan-key, get-usage-plan-keys: inspects, reveals
    operands value...

command apigateway get-export, get-sdk: inspects, changes
    operands outfile...

command appconfig get-configuration, get-hosted-configuration-version: inspects, changes
    operands outfile...

command appconfigdata get-latest-configuration: inspects, changes
    operands outfile...

command apprunner describe-service: inspects, reveals
    operands value...

command appstream describe-directory-configs: inspects, reveals
    operands value...

command appsync list-api-keys: inspects, reveals
    operands value...

command appsync get-introspection-schema: inspects, changes
    operands outfile...

command artifact get-report, get-term-for-report: inspects, reveals
    operands value...

command athena get-session-endpoint: inspects, reveals
    operands value...

command autoscaling describe-launch-configurations: inspects, reveals
    operands value...

command bedrock-agent get-knowledge-base: inspects, reveals
    operands value...

command bedrock-agent-runtime get-document-content: inspects, reveals
    operands value...

command bedrock-agentcore get-resource-api-key, get-workload-access-token-for-jwt: inspects, reveals
    operands value...

command bedrock-agentcore get-workload-access-token-for-user-id: inspects, reveals
    operands value...

command bedrock-agentcore-control get-agent-runtime, get-harness, get-payment-credential-provider: inspects, reveals
    operands value...

command chime get-bot, list-bots: inspects, reveals
    operands value...

command chime-sdk-identity describe-app-instance-user-endpoint: inspects, reveals
    operands value...

command chime-sdk-meetings get-attendee, list-attendees: inspects, reveals
    operands value...

command cloudfront get-connection-function, get-function: inspects, changes
    operands outfile...

command cloudhsmv2 describe-clusters: inspects, reveals
    operands value...

command codeartifact get-package-version-asset: inspects, changes
    operands outfile...

command codeguruprofiler get-profile: inspects, changes
    operands outfile...

command codepipeline get-job-details, get-third-party-job-details, list-webhooks: inspects, reveals
    operands value...

command cognito-identity get-open-id-token-for-developer-identity: inspects, reveals
    operands value...

command cognito-idp admin-initiate-auth, describe-user-import-job, describe-user-pool-client: inspects, reveals
    operands value...

command cognito-idp initiate-auth, list-user-import-jobs, list-user-pool-client-secrets: inspects, reveals
    operands value...

command connect get-prompt-file: inspects, reveals
    operands value...

command connecthealth get-patient-insights-job: inspects, reveals
    operands value...

command dataexchange get-job, list-jobs: inspects, reveals
    operands value...

command datasync describe-location-fsx-ontap, describe-location-fsx-open-zfs: inspects, reveals
    operands value...

command datazone get-connection, list-connections: inspects, reveals
    operands value...

command datazone get-lineage-event: inspects, changes
    operands outfile...

command directconnect describe-virtual-interfaces: inspects, reveals
    operands value...

command dms describe-endpoints: inspects, reveals
    operands value...

command ds describe-directories: inspects, reveals
    operands value...

command ebs get-snapshot-block: inspects, changes
    operands outfile...

command ec2 describe-launch-template-versions, describe-spot-fleet-requests: inspects, reveals
    operands value...

command ec2 describe-spot-instance-requests, describe-verified-access-trust-providers: inspects, reveals
    operands value...

command ec2 describe-vpn-connections, get-launch-template-data, get-password-data: inspects, reveals
    operands value...

command ecr get-login: inspects, reveals
    operands value...

command ecr-public get-login: inspects, reveals
    operands value...

command elasticbeanstalk describe-configuration-settings: inspects, reveals
    operands value...

command emr get-session-endpoint: inspects, reveals
    operands value...

command emr-serverless get-session-endpoint: inspects, reveals
    operands value...

command evs get-environment: inspects, reveals
    operands value...

command finspace get-kx-connection-string: inspects, reveals
    operands value...

command finspace-data get-external-data-view-access-details: inspects, reveals
    operands value...

command gamelift describe-fleet-events, get-compute-access, get-instance-access: inspects, reveals
    operands value...

command gameliftstreams list-stream-urls: inspects, reveals
    operands value...

command geo-maps get-glyphs, get-sprites, get-static-map, get-style-descriptor, get-tile: inspects, changes
    operands outfile...

command glacier get-job-output: inspects, changes
    operands outfile...

command glue batch-get-jobs, get-job, get-jobs, get-session-endpoint: inspects, reveals
    operands value...

command greengrassv2 get-component-version-artifact: inspects, reveals
    operands value...

command interconnect get-connection: inspects, reveals
    operands value...

command invoicing get-procurement-portal-preference: inspects, reveals
    operands value...

command iot get-topic-rule-destination, list-topic-rule-destinations: inspects, reveals
    operands value...

command iot-data get-thing-shadow: inspects, changes
    operands outfile...

command iot-managed-integrations get-managed-thing: inspects, reveals
    operands value...

command iotsitewise describe-pipeline, describe-pipeline-execution, describe-task: inspects, reveals
    operands value...

command iotwireless get-position-estimate, get-resource-position: inspects, changes
    operands outfile...

command ivs batch-get-channel, batch-get-stream-key, get-channel, get-stream-key, get-stream-session: inspects, reveals
    operands value...

command ivs-realtime get-ingest-configuration: inspects, reveals
    operands value...

command kinesis-video-archived-media get-clip, get-media-for-fragment-list: inspects, changes
    operands outfile...

command kinesis-video-media get-media: inspects, changes
    operands outfile...

command kinesis-video-signaling get-ice-server-config: inspects, reveals
    operands value...

command kms decrypt, derive-shared-secret, generate-data-key, generate-data-key-pair: inspects, reveals
    operands value...

command lakeformation get-work-unit-results: inspects, changes
    operands outfile...

command lambda get-function, get-function-configuration, list-functions, list-versions-by-function: inspects, reveals
    operands value...

command lambda-microvms get-microvm-image-version, list-microvm-image-versions: inspects, reveals
    operands value...

command lexv2-models describe-bot-recommendation: inspects, reveals
    operands value...

command lightsail get-bucket-access-keys, get-instance-access-details, get-relational-database: inspects, reveals
    operands value...

command lightsail get-relational-databases: inspects, reveals
    operands value...

command location describe-key: inspects, reveals
    operands value...

command location get-map-glyphs, get-map-sprites, get-map-style-descriptor, get-map-tile: inspects, changes
    operands outfile...

command logs get-log-object: inspects, changes
    operands outfile...

command mailmanager get-address-list-import-job, list-address-list-import-jobs: inspects, reveals
    operands value...

command medialive describe-input-device-thumbnail: inspects, changes
    operands outfile...

command mediapackage describe-channel, describe-origin-endpoint, list-channels, list-origin-endpoints: inspects, reveals
    operands value...

command mediapackage-vod describe-packaging-group, list-packaging-groups: inspects, reveals
    operands value...

command mediastore-data get-object: inspects, changes
    operands outfile...

command medical-imaging get-image-frame, get-image-set-metadata: inspects, changes
    operands outfile...

command omics get-read-set, get-reference: inspects, changes
    operands outfile...

command qbusiness get-document-content: inspects, reveals
    operands value...

command quicksight describe-analysis, describe-analysis-definition, describe-asset-bundle-import-job: inspects, reveals
    operands value...

command quicksight describe-dashboard, describe-dashboard-definition, describe-template: inspects, reveals
    operands value...

command quicksight describe-template-definition: inspects, reveals
    operands value...

command rds generate-db-auth-token: inspects, reveals
    operands value...

command s3api get-object-annotation, get-object-torrent: inspects, changes
    operands outfile...

command s3control get-data-access: inspects, reveals
    operands value...

command sagemaker-geospatial get-tile: inspects, changes
    operands outfile...

command schemas get-code-binding-source: inspects, changes
    operands outfile...

command secretsmanager batch-get-secret-value, get-secret-value: inspects, reveals
    operands value...

command storagegateway describe-chap-credentials: inspects, reveals
    operands value...

command sts assume-role, assume-role-with-saml, assume-role-with-web-identity, assume-root: inspects, reveals
    operands value...

command taxsettings get-tax-registration, get-tax-registration-document, list-tax-registrations: inspects, reveals
    operands value...

command tnb get-sol-function-package-content, get-sol-function-package-descriptor: inspects, changes
    operands outfile...

command tnb get-sol-network-package-content, get-sol-network-package-descriptor: inspects, changes
    operands outfile...

command wafv2 get-decrypted-api-key: inspects, reveals
    operands value...

command wickr get-oidc-info, get-opentdf-config: inspects, reveals
    operands value...

command workmailmessageflow get-raw-message-content: inspects, changes
    operands outfile...

command workspaces describe-connection-aliases: inspects, reveals
    operands value...

command gamelift get-game-session-log: inspects, changes
    options --save-as=write
    operands value...

command kms schedule-key-deletion: publishes, destroys
    operands value...

command organizations close-account: publishes, destroys
    operands value...

command account close-account: publishes, destroys
    operands value...

command logs start-query: inspects, confines-reads
    operands value...

example aws s3 ls s3://bucket/ => inspects
example aws ec2 describe-instances --filters Name=a,Values=b --region eu-west-1 => inspects
example aws ec2 describe-instances --endpoint https://example.com => inspects, fetches
example aws ec2 describe-instances --filters file://.env => inspects, reads .env
example aws sqs get-queue-attributes --queue-url https://sqs.eu-west-1.amazonaws.com/1/q => inspects
example aws s3 rm s3://b --recursive => publishes, destroys
example aws s3 --region eu-west-1 rm s3://b/k => publishes, destroys
example aws s3 rm s3://b --recursive --dryrun => nothing
example aws ec2 terminate-instances --instance-ids i-1 => publishes, destroys
example aws ec2 terminate-instances --instance-ids i-1 --dry-run => nothing
example aws rds delete-db-instance --db-instance-identifier a => publishes, destroys
example aws s3 cp .env s3://b/ => publishes, reads .env
example aws s3 cp s3://b/k a.txt => inspects, changes, writes a.txt
example aws s3api get-object --bucket b --key k a.txt => inspects, changes, writes a.txt
example aws cloudfront create-invalidation --distribution-id E1 --paths '/*' => publishes
example aws secretsmanager get-secret-value --secret-id db => inspects, reveals
example aws ecr get-login-password => inspects, reveals
example aws ssm get-parameter --name db => inspects
example aws ssm get-parameter --name db --with-decr => inspects, reveals
example aws ssm start-session --target i-1 => publishes, executes
example aws athena start-query-execution --query-string 'DROP TABLE a' => changes, publishes, destroys
example aws ecs describe-task-definition --task-definition web => inspects, reveals
example aws rds backtrack-db-cluster --db-cluster-identifier a => publishes, destroys
example aws logs delete-log-group --log-group-name a => publishes, destroys
example aws logs start-query --log-group-name a --query-string b => inspects
example aws eks delete-cluster --name a => publishes, destroys
example aws kms schedule-key-deletion --key-id a => publishes, destroys
example aws organizations close-account --account-id 1 => publishes, destroys
example aws configure set credential_process ./x.sh => changes, executes
