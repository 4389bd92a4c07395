# macOS's caffeinate keeps the machine awake while a command runs.
program caffeinate
unchecked recalled from the manual of macOS
options -d -i -m -s -u -t=text -w=text
operands command

example caffeinate -i make => runs make
