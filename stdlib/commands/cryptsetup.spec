# Cryptsetup manages encrypted disks. Without its keys, what a disk holds is lost.
program cryptsetup
checked the manual of cryptsetup 2.6.1
options --help -V|--version: help
shared-options -q|--batch-mode -v|--verbose -d|--key-file=use --type=text

command status, isLuks: inspects
    operands text

command open|luksOpen, close, resize, luksAddKey, luksSuspend, luksResume: changes
    operands text...

command luksFormat, erase|luksErase, luksKillSlot, luksRemoveKey, luksHeaderRestore: changes, destroys
    operands text...

example cryptsetup luksFormat /dev/sdb1 => changes, destroys
example cryptsetup open /dev/sdb1 data => changes
