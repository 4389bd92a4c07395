# macOS's open hands files and URLs to other programs, or starts one.
program open: not read-only
unchecked open(1) of macOS, from keith/xcode-man-pages, and its usage text
options -e -t -f -F -W|--wait-apps -R|--reveal -n|--new -g|--background -j|--hide -h|--header -a=text -b=text -s=text
options -u|--url=host --stdin=read --stdout=write --stderr=write
# These reach the program that is started, and can make it run anything.
options --env=text --args: executes
operands argument...

example open -a Safari https://example.com => nothing
example open -a Terminal --stdout a.log => changes, writes a.log
example open -a Terminal --args x => executes
