# Shutdown stops the machine, and with it all unsaved work.
program shutdown: changes, destroys
unchecked the help and shutdown(8) of systemd 252; a probe would be an order to stop the machine
options --help: help
options -H|--halt -P|--poweroff -r|--reboot -h --no-wall
options -c -k --show: not destroys
operands text...

example shutdown -h now => changes, destroys
example shutdown -c => changes
