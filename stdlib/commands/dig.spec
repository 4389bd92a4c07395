# Dig asks DNS servers. A name that is looked up reaches that domain's server.
program dig: fetches
checked dig 9.18.49
options -h -v: help
options -4 -6 -m -r -u -b=text -c=text -k=use -p=text -q=host -t=text -x=host -y=text
options -f=read: unknown
operands query...

kind query any-case
    form +*|a|aaaa|any|caa|cname|dnskey|ds|in|mx|ns|ptr|soa|srv|txt
    form @<host>|<host>

example dig +short @1.1.1.1 example.com MX => fetches
