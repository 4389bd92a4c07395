# MongoDB's shell, which runs any JavaScript.
program mongosh|mongo
unchecked a model's recall of the reference for mongosh 2
options -h|--help --version: help
options --eval=javascript -f|--file=code-file --host=host --port=text -u|--username=text -p|--password=text
options --authenticationDatabase=text --authenticationMechanism=text --apiVersion=text --tlsCAFile=use
options --tlsCertificateKeyFile=use --json[=text] --quiet --verbose --nodb --norc --shell --tls
operands database argument...
when no --eval|--file: input code

kind database
    form *://*: fetches, also host {}
    form *.js: also code-file {}
    form *

kind javascript
    form *.drop(*|*dropDatabase(*|*deleteMany(*|*.remove(*: publishes, destroys, executes
    form <code>

example mongosh shop --eval 'db.dropDatabase()' => publishes, destroys, executes
example mongosh --quiet --eval 'db.users.find()' => executes
