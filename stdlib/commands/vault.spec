# HashiCorp Vault's client.
program vault
checked vault 2.0.1
syntax either-dash booleans
shared-options -h|-help: help
shared-options -address=host -agent-address=host: fetches
shared-options -output-curl-string: reveals
shared-options -ca-cert=use -ca-path=use -client-cert=use -client-key=use -namespace=text -format=text -field=text
shared-options -mount=text -tls-skip-verify -non-interactive -detailed
options -v|-version: help

command version: read-only
command status, path-help, list: inspects
    operands text

command read, unwrap, print: reveals
    operands text...

command login: changes, reveals
    options -method=text -path=text -no-print -no-store -token-only
    operands pair...

# Many paths answer a write with a credential.
command write, patch: publishes, reveals
    options -f|-force
    operands text pair...

command delete: publishes, destroys
    operands text

command kv get: reveals
    options -version=text
    operands text

command kv list: inspects
    operands text

command kv put, patch, undelete, rollback: publishes
    options -cas=text
    operands text pair...

command kv delete, destroy: publishes, destroys
    options -versions=text
    operands text

command kv metadata get: inspects
    operands text

command kv metadata put, patch: publishes
    operands text

command kv metadata delete: publishes, destroys
    operands text

command token create, renew: publishes, reveals
    options -policy=text -ttl=text -period=text -orphan
    operands text

command token lookup: reveals
    operands text

command token revoke: publishes, destroys
    options -self -accessor
    operands text

command secrets, auth, audit
command secrets list: inspects
command secrets enable, tune, move: publishes
    options -path=text
    operands pair...

command secrets disable: publishes, destroys
    operands text

command policy list, read: inspects
    operands text

command policy write: publishes
    operands text read

command policy delete: publishes, destroys
    operands text

command lease revoke: publishes, destroys
    options -prefix -f|-force
    operands text

command operator init, rekey, generate-root: publishes, reveals
command operator seal, unseal, step-down, rotate: publishes
    operands text

command ssh, agent, server, proxy: executes
    operands argument...

kind pair
    form @<read>|*=@<read>|*

example vault kv get secret/db => reveals
example vault kv destroy -versions=1 secret/db => publishes, destroys
example vault kv put secret/db a=@.env => publishes, reads .env
example vault status => inspects
