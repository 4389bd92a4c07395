# Defaults reads and writes macOS's preferences.
program defaults
unchecked a model's recall of defaults(1) on macOS
syntax single-dash
options -currentHost -host=text
shared-options -g|-globalDomain -app=text

command read, read-type: inspects
    operands domain text
    when no operand and no -g|-app: reveals

command find: reveals
    operands text

command domains, help: inspects
command export: inspects
    operands domain output

command write, rename: changes
    options -string -data -int|-integer -float -bool|-boolean -date -array -array-add -dict -dict-add
    operands written-domain text...

command import: changes
    operands written-domain read

command delete: changes
    operands written-domain text
    when no 2 operands: destroys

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
