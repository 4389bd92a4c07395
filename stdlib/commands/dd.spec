# Dd copies blocks. Its operands are NAME=value.
program dd: changes, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
operands setting...

kind setting
    form if=<read>
    form of=<output>
    form bs=*|cbs=*|conv=*|count=*|ibs=*|iflag=*|iseek=*|obs=*|oflag=*|oseek=*|seek=*|skip=*|status=*

# Any other device is taken for a disk.
kind output
    form /dev/null|/dev/zero|/dev/stdout|/dev/stderr|/dev/tty|/dev/fd/*|/dev/shm/*: also write {}
    form /dev/*: destroys, also write {}
    form <write>

alias gdd = dd: unknown

example dd if=disk.img of=/dev/sdb => changes, destroys, reads disk.img, writes /dev/sdb
example dd if=/dev/zero of=a.img bs=1M count=1 => changes, writes a.img
example dd if=a of=/dev/null => changes, reads a
