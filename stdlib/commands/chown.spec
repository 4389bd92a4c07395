# These set the owner or the group of files.
program chown, chgrp: changes, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -c|--changes -f|--silent|--quiet -v|--verbose --dereference -h|--no-dereference --no-preserve-root
options --preserve-root -H -P --from=text
options -R|--recursive: recursive
options -L: follows-links
options --reference=list -n -x
operands text write...
when --reference: operands write...
alias gchown = chown: unknown

example chown -R app:app data => changes, writes data
example chgrp --reference a b => changes, writes b
