# Btrfs manages a file system of that name.
program btrfs
checked the manual of btrfs-progs 6.2
options --help --version: help

# Any start of a name that fits only one will do.
command subvolume|subvol|sub|su list, show, get-default: inspects
    operands list

command subvolume create, snapshot: changes
    options -r
    operands text...

command subvolume delete|del|d: changes, destroys
    options -i|--subvolid=text
    operands text...

command check
    options --repair --init-csum-tree --init-extent-tree: changes, destroys
    operands text

example btrfs subvolume delete /mnt/home => changes, destroys
example btrfs sub list /mnt => inspects
