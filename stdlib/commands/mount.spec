# Mount attaches a file system, or lists those that are attached.
program mount
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -T|--fstab=read --source=read-tree --target=write
options -B|--bind -R|--rbind -M|--move -a|--all -L|--label=text -U|--uuid=text: changes
options -c|--no-canonicalize -f|--fake -F|--fork -i|--internal-only -l|--show-labels -n|--no-mtab --options-source-force
options -r|--read-only -v|--verbose -w|--rw|--read-write --make-shared --make-slave --make-private --make-unbindable
options --make-rshared --make-rslave --make-rprivate --make-runbindable -m|--mkdir[=text] --options-mode=text
options --options-source=text -o|--options=text -O|--test-opts=text -t|--types=text --target-prefix=text
options -N|--namespace=use
operands read-tree write
when operand: changes
when --source|--target|--options: changes
when no operand: read-only

example mount => read-only
example mount --bind a b => changes, reads a, writes b
example mount -a => changes
