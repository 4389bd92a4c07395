# Cal prints a calendar. The options are those of util-linux's and BSD's.
program cal, ncal: read-only
unchecked cal.1.adoc of util-linux, and ncal(1) of Debian's ncal 12.1.8; the two give some letters other values
options --help -V|--version: help
# No word is a file, so values may pass for operands.
options -1|--one -3|--three -s|--sunday -m|--monday -j|--julian -y|--year -Y|--twelve -v|--vertical -n|--months
options -w|--week -S|--span --iso --color[=text] -b -C -e -h -J -M -N -o -p -A=text -B=text -d=text -H=text
options -W=text --reform=text
operands text...

example cal -3 => read-only
