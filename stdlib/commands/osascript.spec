# Osascript runs AppleScript or JavaScript on macOS.
program osascript
unchecked osascript(1) of macOS, from keith/xcode-man-pages
syntax stop-at-operand
options -e=code -l=text -s=text -i
operands code-file argument...
when -e: operands argument...
when no -e and no operand: input code
when -i: input code

example osascript -e 'display dialog "a"' => executes
example osascript a.scpt => executes, reads a.scpt
