# RubyGems installs and publishes Ruby's packages.
program gem
unchecked the RubyGems command reference, from memory
shared-options -h|--help: help
options -v|--version: help
shared-options -V|--verbose -q|--quiet --silent

command install|i, update, pristine, fetch: installs, changes
    options -v|--version=text -N|--no-document --user-install --system --pre -f|--force -i|--install-dir=write
    options -s|--source=host: fetches
    operands text...

command exec: installs
    options -v|--version=text -g|--gem=text
    operands package

command uninstall, cleanup, signin, signout: changes
    options -a|--all -x|--executables -v|--version=text
    operands text...

command build: builds, changes
    options -o|--output=write
    operands read

command list, search, info, outdated, which, contents, dependency: inspects
    options -a|--all -l|--local -r|--remote -e|--exact -i|--installed
    operands text...

command environment|env, sources: reveals
    operands text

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
