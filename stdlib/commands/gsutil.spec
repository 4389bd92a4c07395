# gsutil reads and changes Google Cloud Storage.
program gsutil
checked gsutil 5.37
syntax stop-at-operand
options --version --help: help
# -o is left out, since it can set the host and the credentials.
options -m -q -u=text -h=text -i=text
# It logs the headers of requests.
options -D: reveals

kind source
    form gs://*|s3://*
    form file://<read>|<read>

kind moved
    form gs://*|s3://*: publishes
    form file://<move>|<move>

kind subject
    form gs://*|s3://*: publishes
    form -
    form file://<write>|<write>

set copying
    options -A -c -D -e -J -n -p -P -U -v -Z -a=text -j=text -s=text -z=text -L=write
    options -r|-R: recursive
    # The input names the files.
    options -I: unknown

command ls|dir|list: inspects
    options -a -b -d -e -h -l -L -r|-R -p=text
    operands text...

command du: inspects, confines-reads
    options -0 -a -c -h -s -e=text -X=read
    operands text...

command stat: inspects
    operands text...

command cat: inspects, confines-reads
    options -h -r=text
    operands source...

command hash: inspects, confines-reads
    options -c -h -m
    operands source...

command cp|copy: changes
    use copying
    operands source... subject

command mv|move|ren|rename: changes, recursive
    use copying
    operands moved... subject

command rsync: changes, recursive
    options -r|-R -c -C -e -i -J -p -P -u -U -a=text -j=text -x=text -y=text
    options -d: destroys
    options -n: dry-run
    operands source subject

command rm|del|delete|remove, rb|deletebucket|removebucket|removebuckets|rmdir: publishes, destroys
    options -r|-R -a -f -I
    operands text...

command mb|makebucket|createbucket|md|mkdir: publishes
    options -b=text -c=text -k=text -l=text -p=text -s=text
    operands text...

command setmeta|setheader, compose|concat, rewrite, kms, notification, retention, perfdiag: publishes
    operands argument...

command acl, defacl, iam, cors, lifecycle, versioning, web, label, logging, autoclass, defstorageclass, pap: publishes
    operands argument...

command acl get: inspects
    operands text...

command bucketpolicyonly, requesterpays, rpo, ubla: publishes
    operands argument...

command signurl|signedurl|queryauth, hmac: publishes, reveals
    options -b=text -c=text -d=text -m=text -p=text -r=text
    operands argument...

command config|cfg|conf|configure: changes
command update|refresh: installs, changes

command version|ver, help|man: not read-only
    options -l
    operands text

example gsutil ls -l gs://b => inspects
example gsutil -m rm -r gs://b => publishes, destroys
example gsutil del gs://b/a => publishes, destroys
example gsutil cp .env gs://b => changes, publishes, reads .env
example gsutil mv gs://b/a . => changes, publishes
example gsutil mv a gs://b => changes, publishes, writes a
example gsutil iam get gs://b => inspects
example gsutil -D ls => inspects, reveals
