# Journalctl prints systemd's logs.
program journalctl: inspects
checked systemd 252
syntax abbreviations
options -h|--help --version: help
options -D|--directory=read --file=read --root=read --cursor-file=edit -NUMBER
options --sync --flush --rotate --relinquish-var --smart-relinquish-var --update-catalog --image=use: changes
options --setup-keys: changes, reveals
options --vacuum-size=text --vacuum-files=text --vacuum-time=text: changes, destroys
options --system --user -m|--merge -k|--dmesg -r|--reverse --show-cursor --utc -x|--catalog --no-hostname --no-full
options -a|--all -f|--follow --no-tail -q|--quiet --no-pager -e|--pager-end --force -N|--fields --list-boots
options --disk-usage --verify --header --list-catalog --dump-catalog -M|--machine=text --namespace=text -S|--since=text
options -U|--until=text -c|--cursor=text --after-cursor=text -b|--boot[=text] -u|--unit=text --user-unit=text
options -t|--identifier=text -p|--priority=text --facility=text -g|--grep=text --case-sensitive[=text] -o|--output=text
options --output-fields=text -n|--lines[=text] --interval=text --verify-key=text -F|--field=text
operands text...

example journalctl --vacuum-time=1d => changes, destroys
example journalctl --setup-keys => inspects, changes, reveals
example journalctl -u app -n 50 -b -1 --no-pager => inspects
