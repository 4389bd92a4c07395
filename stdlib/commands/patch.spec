# Patch applies a diff. Unless an operand names the file, the diff says which files change.
program patch: changes
checked GNU patch 2.7.6
syntax abbreviations
options --help -v|--version: help
options -l|--ignore-whitespace -c|--context -n|--normal -u|--unified -N|--forward -R|--reverse -E|--remove-empty-files
options -Z|--set-utc -T|--set-time -b|--backup --backup-if-mismatch --no-backup-if-mismatch -t|--batch -f|--force
options -s|--quiet|--silent --verbose --posix --binary --follow-symlinks --merge[=text]
options -p|--strip=text -F|--fuzz=text -D|--ifdef=text -V|--version-control=text -z|--suffix=text
options -Y|--basename-prefix=text --quoting-style=text --reject-format=text --read-only=text
options -i|--input=read -o|--output=output -r|--reject-file=output -B|--prefix=write -d|--directory=directory
options --dry-run|-C|--check: dry-run
# These run ed, or a version control system.
options -e|--ed -g|--get=text: unknown
operands edit read
when --dry-run: operands read read

kind output
    form -
    form <write>

example patch -p1 -i a.diff => changes, reads a.diff
example patch a b.diff => changes, writes a, reads b.diff
example patch --dry-run -p1 => nothing
