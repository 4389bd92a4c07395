# macOS's caffeinate keeps the machine awake while a command runs.
program caffeinate
unchecked caffeinate(8) of macOS, from keith/xcode-man-pages
options -d -i -m -s -u -t=text -w=text
operands command

example caffeinate -i make => runs make
