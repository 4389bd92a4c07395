# Osascript runs AppleScript or JavaScript on macOS.
program osascript
unchecked a model's recall of osascript(1) on macOS
syntax stop-at-operand
options -e=code -l=text -s=text -i
operands code-file argument...
when -e: operands argument...
when no -e and no operand: input code

example osascript -e 'display dialog "a"' => executes
example osascript a.scpt => executes, reads a.scpt
