# Dbus-run-session runs a command with a message bus of its own.
program dbus-run-session
checked D-Bus 1.14.10
options --help --version: help
options --config-file=use --dbus-daemon=script
operands command

example dbus-run-session --dbus-daemon ./x ls => executes, runs ./x
example dbus-run-session -- make => runs make
