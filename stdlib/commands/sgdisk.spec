# Sgdisk edits a GUID partition table.
program sgdisk: inspects
checked sgdisk 1.0.9
options -?|--help --usage -V|--version: help
options -p|--print -O|--print-mbr -v|--verify -L|--list-types -D|--display-alignment -E|--end-of-largest
options -f|--first-in-largest -F|--first-aligned-in-largest -i|--info=text -b|--backup=write
options -a|--set-alignment=text -I|--align-end
options -z|--zap -Z|--zap-all -o|--clear -d|--delete=text -l|--load-backup=read: changes, destroys, not inspects
options -R|--replicate=write -m|--gpttombr=text -g|--mbrtogpt: changes, destroys, not inspects
options -n|--new=text -N|--largest-new=text -t|--typecode=text -c|--change-name=text: changes, not inspects
options -e|--move-second-header -G|--randomize-guids -s|--sort: changes, not inspects
operands list
when -z|-Z|-o|-d|-l|-m|-g|-n|-N|-t|-c|-e|-G|-s: operands write

example sgdisk --zap-all /dev/sdb => changes, destroys, writes /dev/sdb
example sgdisk -p /dev/sdb => inspects
