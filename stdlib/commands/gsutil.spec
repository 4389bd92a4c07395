# gsutil reads and changes Google Cloud Storage.
program gsutil
unchecked gsutil's command reference, from memory
syntax stop-at-operand
options --version --help: help
options -m -q -u=text -h=text -i=text

kind source
    form gs://*|s3://*
    form file://<read>|<read>

kind subject
    form gs://*|s3://*: publishes
    form -
    form file://<write>|<write>

command ls, du, stat: inspects
    options -l -L -r|-R -a -b -d -h -s -c -p=text
    operands text...

command cat: inspects, confines-reads
    options -h -r=text
    operands source...

command cp, mv: changes
    options -r|-R: recursive
    options -n -p -c -Z -z=text -a=text -L=write
    operands source... subject

command rsync: changes, recursive
    options -r|-R -c -u -x=text
    options -d: destroys
    options -n: dry-run
    operands source subject

command rm, rb: publishes, destroys
    options -r|-R -a -f -I
    operands text...

command mb, setmeta, acl, iam, cors, lifecycle, versioning, web, compose, rewrite: publishes
    options -l=text -c=text -p=text
    operands argument...

command signurl, hmac: publishes, reveals
    options -d=text
    operands argument...

command version, help: not read-only
    operands text

example gsutil ls -l gs://b => inspects
example gsutil -m rm -r gs://b => publishes, destroys
example gsutil cp .env gs://b => changes, publishes, reads .env
