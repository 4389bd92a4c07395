# These format a device. Each file system has its own options, so only ext4's are listed.
# Since a flag of one takes a value in another, every operand may be the device.
program mkfs|mkfs.*|mke2fs|mkdosfs|mkntfs|newfs|newfs_hfs|newfs_apfs|newfs_msdos: changes, destroys
unchecked the usage texts of util-linux's mkfs, mke2fs 1.47.0 and mkfs.fat 4.2; the other names add no options
options -h|--help -V|--version: help
options -c -j -q -v -D -F -S -n -f -t|--type=text -b=text -C=text -i=text -I=text -J=text -G=text -N=text
options -m=text -o=text
options -g=text -L=text -M=text -O=text -r=text -E=text -T=text -U=text -e=text -l=read -d=read-tree -z=write
operands write...

example mkfs.ext4 -L data /dev/sdb1 => changes, destroys, writes /dev/sdb1
example mkfs -t xfs /dev/sdb1 => changes, destroys
example mkfs.fat -F 32 -n BOOT /dev/sdb1 => changes, destroys, writes /dev/sdb1
