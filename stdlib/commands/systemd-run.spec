# Systemd-run runs a command as a service, now or later.
program systemd-run: changes
checked systemd 252
syntax abbreviations
options -h|--help --version: help
options --no-ask-password --user --scope --slice-inherit --no-block -r|--remain-after-exit --wait --send-sighup
options -d|--same-dir -t|--pty -P|--pipe -q|--quiet -G|--collect --on-timezone-change --on-clock-change -u|--unit=text
options --description=text --slice=text --service-type=text --nice=text -E|--setenv=text --path-property=text
options --on-active=text --on-boot=text --on-startup=text --on-unit-active=text --on-unit-inactive=text
options --on-calendar=text --timer-property=text
options --system --working-directory=directory -p|--property=property
options --uid=text --gid=text: elevates
options -H|--host=host -M|--machine=text --socket-property=text: executes
options -S|--shell: input script
operands command

# A property can name further commands.
kind property
    form Exec*: executes, uncertain
    form *

example systemd-run --uid 0 make => changes, elevates, runs make
example systemd-run -S => changes, executes
example systemd-run --user --scope -p MemoryMax=1G make => changes, runs make
