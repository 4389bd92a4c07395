# These describe macOS and its memory.
program sw_vers, vm_stat: read-only
unchecked recalled from the manuals of macOS
syntax either-dash
options -productName -productVersion -productVersionExtra -buildVersion -c=text
operands text...

example sw_vers -productVersion => read-only
