# Unzip lists and unpacks zip archives.
program unzip: changes
checked unzip 6.00
# After the archive, only -d and -x are options. Reading the line both ways covers that.
bsd syntax stop-at-operand
options -h|-hh: help
options -l -t -v -z -p -c -q -a -b -C -j -L -n -o -U -V -W -X -K -D -x -P=text -d=write
options -f -u -T: changes
operands read text...
when -l|-t|-v|-z|-p|-c: read-only
# A dash takes back the option after it.
when --: unknown

example unzip -l a.zip => read-only, reads a.zip
example unzip a.zip -l => changes
example unzip -l -- -l a.zip => changes, unknown
example unzip -qo a.zip -d out => changes, writes out
