# Zipinfo lists a zip archive.
program zipinfo: read-only
checked unzip 6.00
options -1 -2 -s -m -l -v -h -t -T -z -C -M -U -W -x
operands read text...

example zipinfo -1 a.zip => read-only, reads a.zip
