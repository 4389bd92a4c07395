# These stop the machine, and with it all unsaved work.
program reboot, halt, poweroff: changes, destroys
unchecked the help and poweroff(8) of systemd 252; a probe would be an order to stop the machine
options --help: help
options --halt -p|--poweroff --reboot -f|--force -d|--no-wtmp -n|--no-sync --no-wall -w|--wtmp-only
operands text

example reboot => changes, destroys
