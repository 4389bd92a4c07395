# Zpool manages ZFS's pools of disks.
program zpool
unchecked the command table in zpool_main.c of OpenZFS 2

command list, status, iostat: inspects
    operands text...

command online, offline, clear, reopen: changes
    operands text...

# A disk that joins a pool is overwritten.
command destroy, labelclear, create, add, attach: changes, destroys
    operands text...

example zpool destroy tank => changes, destroys
example zpool status => inspects
