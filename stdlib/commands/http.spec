# HTTPie sends HTTP requests.
program http, https: fetches
checked httpie 3.2.1
syntax abbreviations negations
options --help --version: help
options --manual: help, not read-only
options -o|--output=write --session=edit --session-read-only=read --cert=use --cert-key=use --verify=use
options --proxy=proxy: diverts
options --pretty=text --ssl=text -A|--auth-type=text
options --raw=text: publishes
options -d|--download: changes
options --json|-j --form|-f --multipart --compress|-x --unsorted --sorted --headers|-h --meta|-m --body|-b --verbose|-v
options --all --stream|-S --continue|-c --quiet|-q --ignore-netrc --offline --follow|-F --check-status --path-as-is
options --chunked --ignore-stdin|-I --traceback --debug --boundary=text --style|-s=text --format-options=text
options --response-charset=text --response-mime=text --print|-p=text --auth|-a=text --max-redirects=text
options --max-headers=text --timeout=text --ciphers=text --cert-key-pass=text --default-scheme=text
operands url item...
when operand GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE|get|head|options|post|put|patch|delete: operands text url item...
when operand POST|PUT|PATCH|DELETE|post|put|patch|delete: publishes
when operand DELETE|delete: destroys
# Whatever it gets on its input is sent as the body of a POST.
when no --ignore-stdin and no operand GET|HEAD|OPTIONS|get|head|options: publishes

kind url
    form ://<host>
    form :*: also host localhost
    form <host>

kind proxy
    form *:<host>

kind item
    form *=@<read>|*:@<read>: publishes
    form *==*
    form *=*: publishes
    form *:*
    form *@<read>;*|*@<read>: publishes

example http POST example.com a=@.env => fetches, publishes, reads .env
example http DELETE example.com/a => fetches, publishes, destroys
example http GET :3000/a q==b Accept:text/plain => fetches
