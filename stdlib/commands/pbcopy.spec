# macOS's pbcopy puts its input on the clipboard.
program pbcopy: changes
unchecked recalled from the manual of macOS
syntax single-dash
options -help: help
options -pboard=text

example pbcopy => changes
