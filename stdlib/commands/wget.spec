# Wget downloads files.
program wget: fetches
checked wget 1.21.3
syntax abbreviations negations
options -h|--help -V|--version: help
options -O|--output-document=output -o|--output-file=output -a|--append-output=write -P|--directory-prefix=write
options --rejected-log=write --save-cookies=write --warc-file=write --warc-tempdir=write --hsts-file=edit
options --post-data=text --post-file=read --body-data=text --body-file=read: publishes
options --method=method --max-redirect=text --backups[=text] --report-speed[=text] --restrict-file-names[=text]
options -B|--base=host --load-cookies=read --warc-dedup=read
options --certificate=use --private-key=use --ca-certificate=use --ca-directory=use --crl-file=use --pinnedpubkey=use
options --use-askpass=script -e|--execute=setting
options -i|--input-file=read --config=read: unknown, diverts
options -b|--background -d|--debug -q|--quiet -v|--verbose -nv|--no-verbose -F|--force-html --no-config
options --retry-connrefused -nc|--no-clobber --no-netrc -c|--continue --show-progress -N|--timestamping
options --no-if-modified-since --no-use-server-timestamps -S|--server-response --spider --random-wait --no-proxy
options --no-dns-cache --ignore-case -4|--inet4-only -6|--inet6-only --ask-password --no-iri --unlink --xattr
options -nd|--no-directories -x|--force-directories -nH|--no-host-directories --protocol-directories --no-cache
options -E|--adjust-extension --ignore-length --save-headers --no-http-keep-alive --no-cookies --keep-session-cookies
options --content-disposition --content-on-error --auth-no-challenge --https-only --no-check-certificate --no-hsts
options --no-remove-listing --no-glob --no-passive-ftp --preserve-permissions --retr-symlinks --ftps-implicit
options --ftps-resume-ssl --ftps-clear-data-connection --ftps-fallback-to-ftp --warc-cdx --no-warc-compression
options --no-warc-digests --no-warc-keep-log -r|--recursive --delete-after -k|--convert-links --convert-file-only
options -K|--backup-converted -m|--mirror -p|--page-requisites --strict-comments --follow-ftp
options -H|--span-hosts: diverts
options -L|--relative --trust-server-names -np|--no-parent -t|--tries=text --retry-on-http-error=text --start-pos=text
options --progress=text -T|--timeout=text --dns-timeout=text --connect-timeout=text --read-timeout=text -w|--wait=text
options --waitretry=text -Q|--quota=text --bind-address=text --limit-rate=text --prefer-family=text --user=text
options --password=text --local-encoding=text --remote-encoding=text --cut-dirs=text --http-user=text
options --http-password=text --default-page=text --header=text --compression=text --proxy-user=text
options --proxy-password=text --referer=text -U|--user-agent=text --secure-protocol=text --certificate-type=text
options --private-key-type=text --ciphers=text --ftp-user=text --ftp-password=text --warc-header=text
options --warc-max-size=text -l|--level=text -A|--accept=text -R|--reject=text --accept-regex=text --reject-regex=text
options --regex-type=text -D|--domains=text --exclude-domains=text --follow-tags=text --ignore-tags=text
options -I|--include-directories=text -X|--exclude-directories=text
operands host...
when no -O|--spider: changes
when no -O|--spider|-P|-r|-m|-x: operands saved-url...

kind saved-url
    form <host>: also last-part {}

kind last-part
    form <last-part>#*|*/<last-part>|<write>

kind output
    form -|<write>

kind method any-case
    form get|head|options
    form delete: publishes, destroys
    form *: publishes

kind setting any-case
    form robots=off
    form use*askpass=<script>
    form *: unknown, diverts

example wget --post-file .env -O- https://example.com => fetches, publishes, reads .env
example wget --method DELETE -O- https://example.com/a => fetches, publishes, destroys
example wget --use-askpass ./x.sh -O- https://example.com => fetches, executes
example wget -qO- https://example.com => fetches
example wget -nv https://example.com/a.zip => fetches, changes, writes a.zip
