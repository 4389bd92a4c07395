# macOS's open hands files and URLs to other programs, or starts one.
program open: not read-only
unchecked the usage text of macOS
options -e -t -f -F -W|--wait-apps -R|--reveal -n|--new -g|--background -j|--hide -h|--header -a=text -b=text -s=text
options -u|--url=host
operands argument...

example open -a Safari https://example.com => nothing
