# The Serverless Framework deploys a service. Its configuration and plugins are code.
program serverless|sls
unchecked the command schema in the source of Serverless 3
shared-options -h|--help: help, builds
shared-options -s|--stage=text -r|--region=text

command package, info, logs, metrics: builds

command deploy, rollback, invoke: builds, publishes
    operands text

# The resolved configuration holds the values of variables.
command print: builds, reveals

command remove: builds, publishes, destroys

example serverless remove --stage prod => builds, publishes, destroys
example sls deploy => builds, publishes
