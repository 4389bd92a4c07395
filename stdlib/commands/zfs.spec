# Zfs manages the datasets of a pool.
program zfs
unchecked the usage texts in zfs_main.c of OpenZFS 2

command list: inspects
    options -H -p -r -d=text -o=text -s=text -S=text -t=text
    operands text...

command get: inspects
    options -H -p -r -d=text -o=text -s=text -t=text
    operands text...

command create, snapshot, clone, rename, set, inherit, mount, unmount, hold, release: changes
    options -r -p -o=text
    operands text...

command destroy: changes, destroys
    options -d -f -p -R -r -v
    options -n: dry-run
    operands text

command rollback: changes, destroys
    options -r -R -f
    operands text

command receive: changes
    options -v -s -u -d -e -o=text -x=text
    options -F: destroys
    options -n: dry-run
    operands text

example zfs destroy -r tank/home => changes, destroys
example zfs destroy -nv tank/home@old => nothing
example zfs list -t snapshot => inspects
