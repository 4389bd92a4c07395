# Systemctl manages systemd's services.
program systemctl: inspects
checked systemd 252
syntax abbreviations
shared-options -h|--help --version: help
shared-options -H|--host=host: fetches
shared-options --root=list -p|--property=text -P=text
shared-options --image=use: changes
shared-options --system --user --failed -a|--all -l|--full -r|--recursive --reverse --before --after --with-dependencies
shared-options -T|--show-transaction --show-types --value -i --now --dry-run -q|--quiet --wait --no-block --no-wall
shared-options --no-reload --no-pager --no-legend --no-ask-password --global --runtime -f|--force --firmware-setup
shared-options --plain --read-only --mkdir --marked -M|--machine=text -t|--type=text --state=text --job-mode=text
shared-options --check-inhibitors=text --kill-whom=text -s|--signal=text --what=text --legend=text --preset-mode=text
shared-options -n|--lines=text -o|--output=text --timestamp=text

kind property any-case
    form *environment*|*credential*|: reveals
    form *

command status, cat, help, is-active, is-failed, is-enabled, is-system-running, get-default: inspects
    operands text...

command list-units, list-unit-files, list-timers, list-sockets, list-automounts, list-paths: inspects
    operands text...

command list-dependencies, list-machines, list-jobs: inspects
    operands text...

command show: inspects
    operands text...
    when no -p|-P: reveals
    when -p|-P: treats -p as property, treats -P as property

command show-environment: reveals
command start, stop, reload, restart, try-restart, reload-or-restart, try-reload-or-restart, kill: changes
    operands text...

command enable, disable, reenable, preset, preset-all, mask, unmask, add-wants, add-requires: changes
    operands text...

command daemon-reload, daemon-reexec, reset-failed, cancel, freeze, thaw, set-property, set-default: changes
    operands text...

command unset-environment, log-level, log-target, service-log-level, service-log-target, service-watchdogs: changes
    operands text...

command isolate, default, rescue, emergency, suspend, hibernate, hybrid-sleep, suspend-then-hibernate: changes
    operands text

command bind, mount-image: changes
    operands text...

# These decide what services run.
command link, edit, set-environment, import-environment, switch-root: changes, executes
    operands argument...

command clean, revert, halt, poweroff, reboot, soft-reboot, kexec, exit: changes, destroys
    operands text...

example systemctl reboot => changes, destroys
example systemctl show-environment => reveals
example systemctl --user link ./a.service => changes, executes
example systemctl --user status app --no-pager => inspects
example systemctl show app -p MainPID => inspects
example systemctl restart app => changes
example systemctl show app -p Environment => inspects, reveals
example systemctl -P Environment show app => inspects, reveals
example systemctl status app -p Environment => inspects
