# Bundler manages a Ruby project's gems. A Gemfile is code.
program bundle|bundler: builds, installs, changes
checked Bundler 2.3.15
shared-options -h|--help: help, builds
options -v|--version: help, builds
shared-options -V|--verbose --no-color -r|--retry=text

command exec|exe|ex|e: builds
    options --keep-file-descriptors --no-keep-file-descriptors --gemfile=use
    operands command

command install|i, update, add, cache|package|pack, pristine: installs, changes, builds
    options --quiet --local --all --frozen --deployment --conservative -j|--jobs=text --without=text -g|--group=text
    options --path=write --gemfile=use
    operands text...

command remove, clean, lock, init, binstubs, gem: changes, builds
    options --force --add-platform=text
    operands text...

command check, list|ls, show, info, outdated, platform, doctor, version, help: builds
    operands text...

command console: builds, input code

command config, env: builds, reveals
    operands text...

command config set, unset: changes
    options --local --global
    operands text...

example bundle exec rake db:drop => builds, runs rake db:drop
example bundle install => installs, changes, builds
example bundle config => builds, reveals
