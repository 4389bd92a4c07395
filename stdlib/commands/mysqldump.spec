# Mysqldump prints a database.
program mysqldump|mariadb-dump: inspects
checked MariaDB 10.11.19
options -?|--help -V|--version: help
options -h|--host=server --ssl-ca=use --ssl-capath=use --ssl-cert=use --ssl-key=use --ssl-crl=use
options -S|--socket=use: diverts
options --ssl-crlpath=use --character-sets-dir=use --ssl-mode[=text] --login-path[=text] --defaults-group-suffix[=text]
options --skip-ssl
options --print-defaults: reveals
options --plugin-dir=use --default-auth=text: executes
# Such a file can set any option.
options --defaults-file[=use] --defaults-extra-file[=use]: unknown, diverts
options -r|--result-file=write --log-error=write -T|--tab=write
options -F|--flush-logs --dump-slave[=text] --master-data[=text]: publishes
options --delete-master-logs: publishes, destroys
# The server's own database holds the hashes of passwords.
options -A|--all-databases --system=text: reveals
# These are pasted into a query.
options -w|--where=text --as-of=text: unknown
options --no-defaults -Y|--all-tablespaces -y|--no-tablespaces --add-drop-database --add-drop-table
options --add-drop-trigger --add-locks --allow-keywords --apply-slave-statements -i|--comments --compact
options -c|--complete-insert -C|--compress --copy-s3-tables -a|--create-options -B|--databases --debug-check
options --debug-info --delayed-insert -K|--disable-keys --dump-date -H|--dump-history -E|--events -e|--extended-insert
options --flush-privileges -f|--force --gtid --header --hex-blob --include-master-host-port --insert-ignore
options -x|--lock-all-tables -l|--lock-tables --log-queries --no-autocommit -n|--no-create-db -t|--no-create-info
options -d|--no-data --no-data-med -N|--no-set-names --opt --order-by-primary --order-by-size -q|--quick
options -Q|--quote-names --replace -R|--routines --set-charset --single-transaction --skip-opt --ssl
options --ssl-verify-server-cert --tables --triggers --tz-utc -v|--verbose -X|--xml --galera-info --compatible=text
options --default-character-set=text --fields-terminated-by=text --fields-enclosed-by=text
options --fields-optionally-enclosed-by=text --fields-escaped-by=text --ignore-database=text --ignore-table-data=text
options --ignore-table=text --lines-terminated-by=text --max-allowed-packet=text --max-statement-time=text
options --net-buffer-length=text -p|--password[=text] -P|--port=text --protocol=text --ssl-cipher=text
options --tls-version=text -u|--user=text
operands database...

kind database
    form mysql: reveals
    form *

kind server
    form localhost|127.0.0.1|::1: also host {}
    form *,*: fetches, unknown
    form /*
    form <host>: fetches

example mysqldump --delete-master-logs shop => publishes, destroys
example mysqldump mysql => inspects, reveals
example mysqldump --single-transaction shop -r a.sql => inspects, changes, writes a.sql
