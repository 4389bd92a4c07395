# MongoDB's shell, which runs any JavaScript.
program mongosh|mongo
checked mongosh 2.12.0
options -h|--help --version: help
# An option never takes another for its value, as in -p --eval. So values that are not attached pass for operands.
options --eval=javascript -f|--file=code-file --host=host --port[=text] -u|--username[=text]
options -p|--password[=text]
options --authenticationDatabase[=text] --authenticationMechanism[=text] --apiVersion[=text] --tlsCAFile[=use]
options --tlsCertificateKeyFile[=use] --json[=text] --quiet --verbose --nodb --norc --shell --tls
options --tlsCertificateKeyFilePassword[=text] --tlsCRLFile[=use]
options --tlsAllowInvalidHostnames --tlsAllowInvalidCertificates
options --apiStrict --retryWrites[=text]
options --oidcDumpTokens[=text]: reveals
operands database...
when no --eval|--file: input code
when --shell: input code

kind database
    form *://*: fetches, also host {}
    form *.js|*.mongodb: also code-file {}
    form *

kind javascript
    form *.drop(*|*dropDatabase*|*deleteMany(*|*.remove(*: publishes, destroys, executes
    form <code>

example mongosh shop --eval 'db.dropDatabase()' => publishes, destroys, executes
example mongosh --quiet --eval 'db.users.find()' => executes
example mongosh a.mongodb => executes, reads a.mongodb
example mongosh -u a -p --eval 'db.dropDatabase()' => publishes, destroys, executes
