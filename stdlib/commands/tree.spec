# Tree draws directories.
program tree: read-only
checked tree 2.1.0
# It takes each value from the next word and reads on, so "-Lo 2 out" writes out.
syntax detached-values
options --help --version: help
options -a -d -l -f -x --gitignore --ignore-case --matchdirs --metafirst --prune --info --noreport -q -N -Q -p -u -g -s
options -h --si --du -D -F --inodes --device -v -t -c -U -r --dirsfirst --filesfirst -i -A -S -n -C -X -J --nolinks
options --fromfile --fflinks -L=text -P=text -I=text --charset=text --timefmt=text --sort=text -H=text -T=text
options --filelimit=text --fromtabfile
# Newer versions take an attached depth.
options -L1 -L2 -L3 -L4 -L5 -L6 -L7 -L8 -L9
options -o=write --gitfile=read --infofile=read --hintro=read --houtro=read
# It writes a page into each directory at the last level.
options -R: changes, unknown
operands list...=.
# These open the operands.
when --gitignore|--gitfile|--info|--infofile: operands read...=.
when --fromfile|--fromtabfile: operands read...

example tree -a -I .git -L 2 --dirsfirst => read-only, reads .
example tree -Lo 1 out => changes, writes out
example tree --fromfile a => read-only, reads a
