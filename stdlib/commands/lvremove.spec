# These commands of LVM lose what a volume or a disk holds.
program lvremove, vgremove, pvremove, pvcreate, lvreduce: changes, destroys
checked the manual of LVM 2.03.16
options -h|--help --longhelp --version: help
options -f|--force -y|--yes -q|--quiet -v|--verbose -d|--debug -S|--select=text -A|--autobackup=text
options -t|--test: dry-run
operands text...

example lvremove -f vg0/data => changes, destroys
example lvremove --test vg0/data => nothing
