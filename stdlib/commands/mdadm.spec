# Mdadm manages RAID arrays. Only the modes that overwrite disks are known.
program mdadm: changes
checked the manual of mdadm 4.2
syntax abbreviations
options -C|--create -B|--build --zero-superblock: destroys
operands text...

example mdadm --zero-superblock /dev/sdb1 => changes, destroys
