# Curl transfers data to and from URLs.
program curl: fetches
checked curl 7.88.1
syntax abbreviations negations
options -h|--help[=text] -V|--version -M|--manual: help
options -X|--request=method --url=url --url-query=encoded-data
options -I|--head
options -d|--data=data --data-ascii=data --data-binary=data --data-raw=text --data-urlencode=encoded-data
options --json=data -F|--form=form-field --form-string=text -T|--upload-file=upload --mail-rcpt=text: publishes
options -Q|--quote=text --ftp-alternative-to-user=text: publishes
options -H|--header=data --proxy-header=data -b|--cookie=cookie --etag-compare=read -w|--write-out=format
options -o|--output=output -D|--dump-header=output -c|--cookie-jar=output --trace=output --trace-ascii=output
options --stderr=output --libcurl=output --etag-save=output --hsts=edit --output-dir=write
options --alt-svc=edit: diverts
options -O|--remote-name --remote-name-all -J|--remote-header-name: changes
options -x|--proxy=host --preproxy=host --proxy1.0=host --socks4=host --socks4a=host --socks5=host: diverts
options --socks5-hostname=host --doh-url=host --dns-servers=host --resolve=resolution --connect-to=diversion: diverts
options --cacert=use --capath=use -E|--cert=use --key=use --pubkey=use --crlfile=use --netrc-file=use --pinnedpubkey=use
options --proxy-cacert=use --proxy-capath=use --proxy-cert=use --proxy-key=use --proxy-crlfile=use --random-file=use
# With these, the words no longer show where a request goes.
options --proto-default=text: unknown
options -K|--config=read --unix-socket=text --abstract-unix-socket=text: unknown, diverts
options --variable=encoded-data: unknown
options --engine=text: executes
# From later versions.
options --ca-native --follow --out-null --skip-existing --trace-ids --show-headers
options --anyauth -a|--append --basic --cert-status --compressed --compressed-ssh --create-dirs --crlf --digest
options -q|--disable --disable-eprt --disable-epsv --disallow-username-in-url --doh-cert-status --doh-insecure -f|--fail
options --fail-early --fail-with-body --false-start --form-escape --ftp-create-dirs --ftp-pasv --ftp-pret
options --ftp-skip-pasv-ip --ftp-ssl-ccc --ftp-ssl-control -G|--get -g|--globoff --haproxy-protocol --http0.9
options -0|--http1.0 --http1.1 --http2 --http2-prior-knowledge --http3 --http3-only --ignore-content-length -i|--include
options -k|--insecure -4|--ipv4 -6|--ipv6 -j|--junk-session-cookies -l|--list-only -L|--location --location-trusted
options --mail-rcpt-allowfails --metalink --negotiate -n|--netrc --netrc-optional -:|--next --no-alpn -N|--no-buffer
options --no-clobber --no-keepalive --no-npn --no-progress-meter --no-sessionid --ntlm --ntlm-wb -Z|--parallel
options --parallel-immediate --path-as-is --post301 --post302 --post303 -#|--progress-bar --proxy-anyauth --proxy-basic
options --proxy-digest --proxy-insecure --proxy-negotiate --proxy-ntlm --proxy-ssl-allow-beast
options --proxy-ssl-auto-client-cert --proxy-tlsv1 -p|--proxytunnel --raw -R|--remote-time --remove-on-error
options --retry-all-errors --retry-connrefused --sasl-ir -S|--show-error -s|--silent --socks5-basic --socks5-gssapi
options --socks5-gssapi-nec --ssl --ssl-allow-beast --ssl-auto-client-cert --ssl-no-revoke --ssl-reqd
options --ssl-revoke-best-effort -2|--sslv2 -3|--sslv3 --styled-output --suppress-connect-headers --tcp-fastopen
options --tcp-nodelay --tftp-no-options -1|--tlsv1 --tlsv1.0 --tlsv1.1 --tlsv1.2 --tlsv1.3 --tr-encoding --trace-time
options -B|--use-ascii -v|--verbose --xattr --aws-sigv4=text --cert-type=text --ciphers=text --connect-timeout=text
options -C|--continue-at=text --create-file-mode=text --curves=text --delegation=text --dns-interface=text
options --dns-ipv4-addr=text --dns-ipv6-addr=text --egd-file=text --expect100-timeout=text --ftp-account=text
options --ftp-method=text -P|--ftp-port=text --ftp-ssl-ccc-mode=text --happy-eyeballs-timeout-ms=text --hostpubmd5=text
options --hostpubsha256=text --interface=text --keepalive-time=text --key-type=text --krb=text --limit-rate=text
options --local-port=text --login-options=text --mail-auth=text --mail-from=text --max-filesize=text --max-redirs=text
options -m|--max-time=text --noproxy=text --oauth2-bearer=text --parallel-max=text --pass=text --proto=text
options --proto-redir=text --proxy-cert-type=text --proxy-ciphers=text --proxy-key-type=text --proxy-pass=text
options --proxy-pinnedpubkey=text --proxy-service-name=text --proxy-tls13-ciphers=text --proxy-tlsauthtype=text
options --proxy-tlspassword=text --proxy-tlsuser=text -U|--proxy-user=text -r|--range=text --rate=text -e|--referer=text
options --request-target=text --retry=text --retry-delay=text --retry-max-time=text --sasl-authzid=text
options --service-name=text --socks5-gssapi-service=text -Y|--speed-limit=text -y|--speed-time=text
options -t|--telnet-option=text --tftp-blksize=text -z|--time-cond=text --tls-max=text --tls13-ciphers=text
options --tlsauthtype=text --tlspassword=text --tlsuser=text -u|--user=text -A|--user-agent=text
operands url...
# With --get the data goes into the query.
when -d|--data-ascii|--data-binary|--data-raw|--data-urlencode and no --get: publishes
when -d|--data-ascii|--data-binary|--data-raw|--data-urlencode and --next: publishes
# So that a rule on the method also stops the options that choose it.
when -d|--data-ascii|--data-binary|--data-raw|--data-urlencode and no --get|--request: implies --request=POST
when --json|--form|--form-string and no --get|--request: implies --request=POST
when --upload-file and no --request: implies --request=PUT
when -O|--remote-name-all and no --output-dir: operands saved-url...

kind url any-case
    form http://*|https://*|ftp://*|ftps://*|sftp://*|scp://*: also host {}
    form file:*%*|file:*{*|file:*[*: unknown
    form file://localhost<read>|file://127.0.0.1<read>|file://<read>|file:<read>
    # Other protocols send the path as commands.
    form *://*: publishes, also host {}
    form <host>

kind saved-url
    form <url>: also last-part {}

kind last-part
    form <last-part>?*|<last-part>#*|*/<last-part>|<write>

kind method any-case
    form get|head|options
    form delete: publishes, destroys
    form *: publishes

kind data
    form @<read>: publishes
    form *

kind encoded-data
    form @<read>: publishes
    form *@*=*: also named-file {}
    form *=*
    form <named-file>

kind named-file
    form *@<read>: publishes
    form *

kind form-field
    form *=@<form-files>|*=\<<form-files>|*

kind form-files
    form *;headers=@<read>: unknown
    form <form-files>;*|<form-files>,<form-files>|"<read>"|<read>

kind upload
    form *{*|*[*: unknown
    form .|<read>

kind cookie
    form *=*|<read>

kind output
    form -|<write>

kind format
    form @<read>: unknown
    form *%output{>><write>}<format>|*%output{<write>}<format>|*

kind resolution
    form *:*:<host>

kind diversion
    form *:*:<host>:*

example curl -d @.env https://example.com => fetches, publishes, reads .env
example curl -X DELETE https://example.com/a => fetches, publishes, destroys
example curl -fsSL -o /dev/null -w '%{http_code}' https://example.com => fetches
example curl -G --data-urlencode q=a@b https://example.com => fetches
example curl -F 'file=@.env;type=text/plain' https://example.com => fetches, publishes, reads .env
example curl -sO https://example.com/a/b.zip?c=d/e => fetches, changes, writes b.zip
example curl -D - -o a https://example.com => fetches, changes, writes a
example curl file:///etc/passwd => fetches, reads /etc/passwd
example curl -K a http://localhost/ => fetches, unknown, reads a
example curl --engine ./x.so https://example.com => fetches, executes
