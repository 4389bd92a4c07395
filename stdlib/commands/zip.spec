# Zip adds files to an archive.
program zip: changes
checked zip 3.0
options -h|--help -h2 -L|--license --version: help
options -r|--recurse-paths: recursive
options -R|--recurse-patterns: also read-tree .
options -0 -1 -2 -3 -4 -5 -6 -7 -8 -9 -f|--freshen -u|--update -d|--delete -m|--move -j|--junk-paths -l -ll -q|--quiet
options -v|--verbose -c -z -o -F -FF -FS|--filesync -D|--no-dir-entries -A -J -T|--test -X -y|--symlinks -e|--encrypt
options -g|--grow -sf|--show-files -n|--suffixes=text -t=text -tt=text -P|--password=text -s=text -Z=text
options -b|--temp-path=write -O|--out=write -lf=write -TT|--unzip-command=script
# These match whole paths, so they are not taken to narrow what is read.
options -x|--exclude=pattern -i|--include=pattern
options -@: unknown
operands archive read...
when no --symlinks: follows-links
when --move: operands archive edit...
when --delete: operands archive text...

kind archive
    form -|<write>

kind pattern
    form @<read>|*

example zip -T -TT ./x.sh a.zip a => changes, executes, runs ./x.sh
example zip -qr a.zip src -x '*.log' => changes, writes a.zip, reads src
