# Userdel removes an account.
program userdel: changes, destroys
checked shadow 4.13
syntax abbreviations
options -h|--help: help
options -R|--root=write -P|--prefix=write
options -f|--force -r|--remove -Z|--selinux-user
operands text

example userdel -r app => changes, destroys
