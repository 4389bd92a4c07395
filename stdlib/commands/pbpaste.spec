# macOS's pbpaste prints the clipboard, which may hold anything.
program pbpaste: not read-only
unchecked pbcopy(1) of macOS, from keith/xcode-man-pages
syntax single-dash
options -help: help
options -pboard=text -Prefer=text

example pbpaste -Prefer txt => nothing
