# macOS's pbcopy puts its input on the clipboard.
program pbcopy: changes
unchecked pbcopy(1) of macOS, from keith/xcode-man-pages
syntax single-dash
options -help: help
options -pboard=text

example pbcopy => changes
