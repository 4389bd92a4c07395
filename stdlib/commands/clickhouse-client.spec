# ClickHouse's client. Its SQL can reach files and hosts in ways that the analyser does not know.
program clickhouse-client: publishes, unknown
unchecked the options in Client.cpp of ClickHouse
options -q|--query=sql -d|--database=text
when no --query: input sql

example clickhouse-client -q 'TRUNCATE TABLE hits' => changes, publishes, destroys, unknown
