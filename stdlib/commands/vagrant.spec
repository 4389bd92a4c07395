# Vagrant manages virtual machines. A Vagrantfile is code.
program vagrant
checked the source of Vagrant 2.3.4
shared-options -h|--help: help, builds

command status, global-status, validate, port, version: builds
    operands text...

command up, reload, provision, halt, suspend, resume: builds, changes
    operands text...

command destroy: builds, changes, destroys
    options -f|--force -g|--graceful --parallel --no-parallel
    operands text...

command snapshot list: builds
    operands text

command snapshot save, push: builds, changes
    operands text...

# Going back to a snapshot loses what came after it.
command snapshot delete, restore, pop: builds, changes, destroys
    operands text...

command ssh: builds, executes
    operands text

example vagrant destroy -f => builds, changes, destroys
example vagrant halt => builds, changes
