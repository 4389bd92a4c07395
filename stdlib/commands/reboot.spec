# These stop the machine, and with it all unsaved work.
program reboot, halt, poweroff: changes, destroys
unchecked poweroff(8) of systemd 252
options --help: help
options --halt -p|--poweroff --reboot -f|--force -d|--no-wtmp -n|--no-sync --no-wall
operands text

example reboot => changes, destroys
