# RubyGems installs and publishes Ruby's packages.
program gem
checked RubyGems 3.3.15
shared-options -h|--help: help
options -v|--version: help
shared-options -V|--verbose -q|--quiet --silent

command install|i, update, pristine, fetch: installs, changes
    options -v|--version=text -N|--no-document --user-install --system --pre -f|--force -i|--install-dir=write
    options -n|--bindir=write --platform=text --conservative --ignore-dependencies -l|--local
    options -s|--source=host: fetches
    operands text...

# Later versions have this.
command exec: installs
    options -v|--version=text -g|--gem=text
    operands package

command cleanup, signin, signout: changes
    operands text...

command uninstall: changes
    options -a|--all -x|--executables -v|--version=text
    operands text...

command build: builds, changes
    options -o|--output=write
    operands read

command list, search, info: inspects
    options -a|--all -l|--local -r|--remote -b|--both -e|--exact -i|--installed -I -d|--details --no-versions
    options --prerelease -v|--version=text
    options -s|--source=host: fetches
    operands text...

command outdated, dependency: inspects
    options -l|--local -r|--remote -b|--both --platform=text
    options -s|--source=host: fetches
    operands text...

command which, contents: inspects
    options -a|--all
    operands text...

command environment|env: reveals
    operands text

# A source may hold a password, and later installs trust it.
command sources: reveals
    options -l|--list
    options -a|--add=host -r|--remove=text -c|--clear-all -u|--update: changes

command push: publishes
    options --host=host -k|--key=text --otp=text
    operands read

command owner: publishes
    options -a|--add=text -r|--remove=text
    operands text

command yank: publishes, destroys
    options -v|--version=text
    operands text

example gem install rails => installs, changes
example gem push a.gem => publishes, reads a.gem
example gem yank a -v 1.0 => publishes, destroys
example gem list -r -s https://example.com => inspects, fetches
example gem sources -a https://example.com => reveals, changes
