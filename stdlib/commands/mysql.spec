# The client of MySQL and MariaDB.
program mysql|mariadb: inspects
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
options -e|--execute=sql --init-command=sql --pager[=script] --tee=write
# These change where a statement ends.
options --delimiter=text -G|--named-commands: unknown
options --no-defaults -I --abort-source-on-error --auto-rehash -A|--no-auto-rehash --auto-vertical-output -B|--batch
options --binary-as-hex --binary-mode --column-names -N|--skip-column-names --column-type-info -c|--comments
options -C|--compress --connect-expired-password --debug-check -T|--debug-info --enable-cleartext-plugin -f|--force
options -H|--html -i|--ignore-spaces --line-numbers -L|--skip-line-numbers --local-infile -b|--no-beep -o|--one-database
options --print-query-on-error --progress-reports -q|--quick -r|--raw --reconnect -U|--safe-updates --i-am-a-dummy
options --sandbox --secure-auth --show-warnings --sigint-ignore -s|--silent --ssl --ssl-verify-server-cert -t|--table
options -n|--unbuffered -v|--verbose -E|--vertical -w|--wait -X|--xml --connect-timeout=text -D|--database=text
options --default-character-set=text --max-allowed-packet=text --max-join-size=text --net-buffer-length=text
options -p|--password[=text] -P|--port=text --prompt=text --protocol=text --quick-max-column-width=text
options --select-limit=text --ssl-cipher=text --tls-version=text -u|--user=text
operands text
when no -e: input sql

kind server
    form localhost|127.0.0.1|::1: also host {}
    form *,*: fetches, unknown
    form /*
    form <host>: fetches

example mysql shop -e 'DROP DATABASE shop' => publishes, destroys
example mysql --print-defaults -e 'select 1' => inspects, reveals
example mysql -e 'system rm a' => inspects, executes, runs rm a
example mysql -uroot -p shop -e 'show tables' => inspects
