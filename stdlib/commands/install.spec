# Install copies files and sets their modes, or makes directories.
program install: changes, confines-reads, confines-writes
checked GNU coreutils 9.11
syntax abbreviations
options --help --version: help
options -b -c -C|--compare -d|--directory -D --debug -p|--preserve-timestamps -s|--strip -T|--no-target-directory
options -v|--verbose --preserve-context -Z --backup[=text] -g|--group=text -m|--mode=text -o|--owner=text
options -S|--suffix=text --context[=text]
options -t|--target-directory=destination --strip-program=script
# BSD's -S takes no value.
bsd options -S
operands read... destination
when --no-target-directory: operands read... write
# A lone glob names the destination too.
when no 2 operands: operands edit
when --target-directory: operands read...
when --directory: operands new-directory...
alias ginstall = install: unknown

example install -s --strip-program=touch a b => changes, executes, runs touch
example install -Dm755 a bin/a => changes, reads a, writes bin/a
example install -d a b => changes, writes a, writes b
