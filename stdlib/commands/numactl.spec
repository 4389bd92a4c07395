# Numactl runs a command on some of the memory and processors.
program numactl
checked numactl 2.0.16
syntax abbreviations
options -a|--all -b|--balancing -l|--localalloc -H|--hardware -s|--show -i|--interleave=text -m|--membind=text
options -N|--cpunodebind=text -C|--physcpubind=text -p|--preferred=text -P|--preferred-many=text
operands command

example numactl -N 0 make => runs make
