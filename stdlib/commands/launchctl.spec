# Launchctl manages macOS's services.
program launchctl
unchecked launchctl(1) of macOS, from keith/xcode-man-pages

command list, blame, print-disabled, managername, manageruid, managerpid, variant, version, help: inspects
    operands text

command error: inspects
    operands text text

# These show the environments of services.
command print, print-cache, getenv, export, procinfo, dumpstate: reveals
    operands text

command plist: not read-only
    operands read...

command start, stop, kickstart, kill, enable, disable, remove, unload, bootout, unsetenv, limit: changes
    options -k -p -w -F -S=text -D=text
    operands text...

command load, bootstrap, setenv, config: changes, executes
    options -w -F -S=text -D=text
    operands argument...

command asuser, bsexec: executes
    syntax stop-at-operand
    operands text command

command submit, debug, attach, examine: changes, executes, uncertain
    syntax no-options
    operands argument...

command reboot: changes, destroys
    operands text

example launchctl load a.plist => changes, executes
example launchctl getenv TOKEN => reveals
example launchctl reboot => changes, destroys
example launchctl list => inspects
example launchctl asuser 501 git push -f => executes, runs git push -f
example launchctl examine ./x @PID => changes, executes, unknown
