# Useradd makes an account.
program useradd: changes
checked shadow 4.13
syntax abbreviations
options -h|--help: help
options -d|--home-dir=write -b|--base-dir=write -k|--skel=read-tree -R|--root=write -P|--prefix=write
options --badname --btrfs-subvolume-home -D|--defaults -F|--add-subids-for-system -l|--no-log-init -m|--create-home
options -M|--no-create-home -N|--no-user-group -o|--non-unique -r|--system -U|--user-group -c|--comment=text
options -e|--expiredate=text -f|--inactive=text -g|--gid=text -G|--groups=text -K|--key=text -p|--password=text
options -s|--shell=text -u|--uid=text -Z|--selinux-user=text
operands text

example useradd -m -s /bin/bash app => changes
