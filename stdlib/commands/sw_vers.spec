# These describe macOS and its memory.
program sw_vers, vm_stat: read-only
unchecked sw_vers(1) and vm_stat(1) of macOS, from keith/xcode-man-pages, and a later usage text of sw_vers
syntax either-dash
options -productName -productVersion -productVersionExtra -buildVersion -c=text
operands text...

example sw_vers -productVersion => read-only
