# Lsof lists open files.
program lsof: read-only
checked lsof 4.95.0
options -h|-? -v: help
# Many values are optional, and may still be the next word. They then pass for operands.
options -a -b -C -E -f -K -l -L -M -n -N -o -O -P -Q -r -R -S -t -U -V -w -x -X -0 -1 -2 -3 -4 -5 -6 -7 -8 -9
options -F[=text] -g[=text] -i[=text] -s[=text] -T[=text] -c=text -d=text -e=text -p=text -u=text
# It can build a cache file.
options -D[=text]: unknown
operands word...

# +m uses a file of mounts, or makes one.
kind word
    form +m*: unknown
    form *

example lsof -nP -iTCP -sTCP:LISTEN => read-only
example lsof -ti :3000 => read-only
example lsof +D src => read-only
example lsof +m => unknown
