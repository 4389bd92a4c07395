# The AWS Cloud Development Kit deploys the stacks that the project's program describes.
program cdk|aws-cdk
checked aws-cdk 2.1149.0
syntax booleans negations
shared-options -h|--help --version: help, builds
shared-options -a|--app=script --build=script -p|--plugin=code -o|--output=write -c|--context=text --profile=text
shared-options --region=text -r|--role-arn=text -v|--verbose --strict --ci --color -y|--yes --all
shared-options --proxy=host: diverts

command list|ls, synth, diff, drift, metadata, validate, doctor, notices: builds
    operands text...

command deploy, bootstrap, rollback, import, watch, publish-assets, refactor, orphan: builds, publishes
    options --require-approval=text
    operands text...

command destroy, gc: builds, publishes, destroys
    options -f|--force
    operands text...

command init: installs, changes
    operands text

example cdk destroy --all --force => builds, publishes, destroys
example cdk deploy Api => builds, publishes
example cdk diff => builds
