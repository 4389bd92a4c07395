# Df prints the free space of file systems.
program df: read-only
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -a|--all -h|--human-readable -H|--si -i|--inodes -k -l|--local --no-sync -P|--portability --sync --total
options -T|--print-type -v -B|--block-size=text --output[=text] -t|--type=text -x|--exclude-type=text
options -m -b -c -g -I -n -Y
operands use...

example df -h . => read-only
