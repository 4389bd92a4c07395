# Defaults reads and writes macOS's preferences.
program defaults
unchecked defaults(1) of macOS, from keith/xcode-man-pages, and public copies of its usage text
syntax single-dash
options -currentHost -host=text
# These stand in for the first operand.
shared-options -g|-globalDomain -app=text

command read, read-type: inspects
    operands domain text
    when no operand and no -g|-app: reveals

command find: reveals
    operands text

command domains, help: inspects
command export: inspects
    operands domain output
    when -g|-app: operands output

command write, rename: changes
    options -string -data -int|-integer -float -bool|-boolean -date -array -array-add -dict -dict-add
    operands written-domain text...
    when -g|-app: operands text...

command import: changes
    operands written-domain read
    when -g|-app: operands read

command delete, delete-all: changes
    operands written-domain text
    when no 2 operands and no -g|-app: destroys
    when no operand: destroys

kind domain
    form */*: also read {}, also read {}.plist
    form *

kind written-domain
    form */*: also write {}, also write {}.plist
    form *

kind output
    form -|<write>

example defaults delete com.apple.dock => changes, destroys
example defaults read => inspects, reveals
example defaults write com.apple.dock autohide -bool true => changes
example defaults delete-all com.apple.dock => changes, destroys
example defaults delete -g KeyRepeat => changes
example defaults export -g a.plist => inspects, changes, writes a.plist
example defaults import -app Notes a.plist => changes, reads a.plist
