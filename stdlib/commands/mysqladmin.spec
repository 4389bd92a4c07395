# Mysqladmin manages a database server. One line can hold several of its commands.
program mysqladmin|mariadb-admin: inspects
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
options --no-defaults --debug-check --debug-info -f|--force -C|--compress -l|--local -b|--no-beep -r|--relative
options -s|--silent --ssl --ssl-verify-server-cert -v|--verbose -E|--vertical --wait-for-all-slaves -c|--count=text
options --default-character-set=text -p|--password[=text] -P|--port=text --protocol=text -i|--sleep=text
options --ssl-cipher=text --tls-version=text -u|--user=text -w|--wait[=text] --connect-timeout=text
options --shutdown-timeout=text
operands verb...

kind verb any-case
    form ping|status|extended-status|processlist|variables|version
    form dr|dro|drop: means drop, publishes, destroys
    form *: publishes

kind server
    form localhost|127.0.0.1|::1: also host {}
    form *,*: fetches, unknown
    form /*
    form <host>: fetches

example mysqladmin -f drop shop => publishes, destroys
example mysqladmin -h localhost ping => inspects
