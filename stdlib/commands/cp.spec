# Cp copies files.
program cp: changes, accept-edits
checked GNU coreutils 9.11
syntax abbreviations
bsd syntax stop-at-operand
options --help --version: help
options --attributes-only -b --copy-contents -d --debug -f|--force -i|--interactive -H -P|--no-dereference
options -n|--no-clobber -p --remove-destination --strip-trailing-slashes -T|--no-target-directory -u -v|--verbose
options -x|--one-file-system -Z --backup[=text] --preserve[=text] --no-preserve=text --reflink[=text] --sparse=text
options --update[=text] --context[=text]
options -R|-r|--recursive: recursive
options -a|--archive: implies --recursive
options -L|--dereference: follows-links
options -t|--target-directory=destination
options -l|--link -s|--symbolic-link: links, not read-only
# These can lead out of the destination.
options --parents -S|--suffix=text --keep-directory-symlink: not read-only
# BSD's own.
options -c -N -X
bsd options -S
# Apple's -r, unlike -R, copies what links lead to.
bsd options -r: recursive, follows-links
operands read... destination
when --no-target-directory: operands read... write
when --parents: operands read... write-tree, treats --target-directory as write-tree
# A lone glob names the destination too.
when no 2 operands: operands edit
when --target-directory: operands read...
alias gcp = cp: unknown

example cp -a src backup => changes, reads src, writes backup
example cp -t gen a b => changes, reads b, writes gen
example cp -T a b => changes, reads a, writes b
example cp a --sparse /out => changes, reads a, writes /out
