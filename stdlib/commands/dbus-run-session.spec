# Dbus-run-session runs a command with a message bus of its own.
program dbus-run-session
unchecked recalled from the manual of D-Bus
options --help --version: help
options --config-file=use --dbus-daemon=script
operands command

example dbus-run-session --dbus-daemon ./x ls => executes, runs ./x
example dbus-run-session -- make => runs make
