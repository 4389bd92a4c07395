# Nslookup asks DNS servers.
program nslookup: fetches
checked BIND 9.18.49
syntax single-dash
options -version: help
options -type|-ty|-querytype|-query|-q[=text] -class[=text] -port[=text] -timeout[=text] -retry[=text] -debug -nodebug
options -recurse -norecurse -vc
operands host host

example nslookup -type=mx example.com => fetches
