# macOS's pbpaste prints the clipboard, which may hold anything.
program pbpaste: not read-only
unchecked recalled from the manual of macOS
syntax single-dash
options -help: help
options -pboard=text -Prefer=text

example pbpaste -Prefer txt => nothing
