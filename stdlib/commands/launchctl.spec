# Launchctl manages macOS's services.
program launchctl
unchecked a model's recall of launchctl(1) on macOS

command list, blame, print-disabled, managername, manageruid, managerpid, error, version, help: inspects
    operands text

# These show the environments of services.
command print, getenv, export, procinfo, dumpstate: reveals
    operands text

command start, stop, kickstart, kill, enable, disable, remove, unload, bootout, unsetenv, limit: changes
    options -k -p -w -F
    operands text...

command load, bootstrap, setenv, config: changes, executes
    options -w -F
    operands argument...

command submit, asuser, bsexec, debug: changes, executes, uncertain
    syntax no-options
    operands argument...

command reboot: changes, destroys
    operands text

example launchctl load a.plist => changes, executes
example launchctl getenv TOKEN => reveals
example launchctl reboot => changes, destroys
example launchctl list => inspects
