# Redis's client.
program redis-cli|valkey-cli: inspects
checked redis-cli 7.0.15
syntax single-dash stop-at-operand
options --help -v|--version: help
options -h=server --cacert=use --cacertdir=use --cert=use --key=use --rdb=write --functions-rdb=write -X=text
options -s=use: diverts
options -u=host: fetches
options --eval=code-file --pipe --lru-test=text --replica --ldb --ldb-sync-mode: publishes
options --cluster=text --quoted-input: publishes, unknown
options --askpass -2 -3 -x -c -e --tls --insecure --raw --no-raw --csv --json --quoted-json --stat --latency
options --latency-history --latency-dist --bigkeys --memkeys --hotkeys --scan --verbose --no-auth-warning -p=text
options -a=text --user=text --pass=text -r=text -i=text -n=text -d=text -D=text --sni=text --tls-ciphers=text
options --tls-ciphersuites=text --show-pushes=text --pipe-timeout=text --memkeys-samples=text --pattern=text
options --quoted-pattern=text --intrinsic-latency=text
operands verb text...
when operand CONFIG|config: operands name config-verb setting...
when operand CLIENT|client|CLUSTER|cluster|MEMORY|memory|SLOWLOG|slowlog|PUBSUB|pubsub: operands name report text...
# Without a command it runs its input.
when no operand and no --scan|--stat|--bigkeys|--memkeys|--hotkeys|--latency|--rdb|--eval: publishes, unknown

kind verb any-case
    form flushall: means flushall, publishes, destroys
    form flushdb: means flushdb, publishes, destroys
    form del|unlink: means del, publishes, destroys
    form getdel|hdel|xdel|xtrim|ltrim|shutdown|replicaof|slaveof: publishes, destroys
    form eval|evalsha|fcall|function|script|module|debug: publishes, executes
    form acl|monitor: publishes, reveals
    form ping|echo|info|time|role|dbsize|lastsave|keys|scan|randomkey|exists|type|ttl|pttl|object|get|mget|strlen
    form getrange|hget|hmget|hgetall|hkeys|hvals|hlen|hexists|hscan|llen|lrange|lindex|smembers|scard|sismember|sscan
    form zcard|zcount|zrange|zrevrange|zrangebyscore|zrank|zscore|zscan|xlen|xrange|xrevrange|xinfo|xpending|json.get
    form *: publishes

kind report any-case
    form list|info|id|getname|nodes|slots|shards|keyslot|usage|stats|doctor|get|len|channels|numsub|numpat
    form *: publishes

kind config-verb any-case
    form get
    form *: publishes

kind setting any-case
    form *pass*|*auth*|*\**|*?*|*[*: reveals
    form *

kind server
    form localhost|127.0.0.1|::1: also host {}
    form <host>: fetches

example redis-cli FLUSHALL => publishes, destroys
example redis-cli config get requirepass => inspects, reveals
example redis-cli eval 'return 1' 0 => publishes, executes
example redis-cli -n 1 GET a => inspects
example redis-cli --scan --pattern 'a*' => inspects
example redis-cli client list => inspects
example redis-cli client kill id 1 => publishes
