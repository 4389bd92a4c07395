# These format a device. Each file system has its own options, so only ext4's are listed.
program mkfs|mkfs.*|mke2fs|mkdosfs|mkntfs|newfs|newfs_hfs|newfs_apfs|newfs_msdos: changes, destroys
unchecked the usage text of mkfs.ext4
options -h|--help -V|--version: help
options -c -j -q -v -D -F -S -t|--type=text -b=text -C=text -i=text -I=text -J=text -G=text -N=text -m=text -o=text
options -g=text -L=text -M=text -O=text -r=text -E=text -T=text -U=text -e=text -l=read -d=read-tree -z=write
operands write text

example mkfs.ext4 -L data /dev/sdb1 => changes, destroys, writes /dev/sdb1
example mkfs -t xfs /dev/sdb1 => changes, destroys
