# AWS SAM builds and deploys serverless applications.
program sam
unchecked the command list in the source of aws-sam-cli
shared-options -h|--help: help, not read-only
shared-options --stack-name=text --region=text --profile=text --config-env=text

command build, validate: builds
    operands text

command deploy, package, publish, sync: builds, publishes

command delete: publishes, destroys
    options --no-prompts

example sam delete --stack-name orders --no-prompts => publishes, destroys
example sam build => builds
