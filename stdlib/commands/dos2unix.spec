# These convert the ends of lines, in place unless -n pairs each file with a new one.
program dos2unix, unix2dos, mac2unix, unix2mac
checked dos2unix 7.4.3
syntax single-dash
options -h|--help -V|--version -L|--license: help
options -ascii -iso -7 -b|--keep-bom -f|--force -k|--keepdate -l|--newline -m|--add-bom -n|--newfile -o|--oldfile
options -q|--quiet -r|--remove-bom -s|--safe -u|--keep-utf16 -ul|--assume-utf16le -ub|--assume-utf16be -v|--verbose
options -F|--follow-symlink -R|--replace-symlink -S|--skip-symlink -c|--convmode=text -i|--info[=text]
operands edit...

example dos2unix -k a.txt => changes, writes a.txt
