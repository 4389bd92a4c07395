# Tar makes, lists and unpacks archives.
program tar|gtar|bsdtar: changes
checked GNU tar 1.34
syntax bare-cluster abbreviations
# This reading also covers GNU's rule that -C and --exclude apply only to the names after them.
bsd syntax bare-cluster abbreviations stop-at-operand
bsd options -s=text -L -H
options -?|--help --usage --version --show-defaults: help
options -f|--file=archive -C|--directory=operand-directory -T|--files-from=file-list -X|--exclude-from=read
options --add-file=read-tree --exclude=excluded -g|--listed-incremental=edit --index-file=write --volno-file=edit
options --group-map=read --owner-map=read --one-top-level[=write] --exclude-ignore=read --exclude-ignore-recursive=read
options -I|--use-compress-program=compressor --to-command=script -F|--info-script|--new-volume-script=script
options --rsh-command=script --rmt-command=script --checkpoint-action=action
options -h|--dereference: follows-links
options --delete --remove-files: changes
options --recursive-unlink: destroys
# Its prompt for the next volume can start a shell.
options -M|--multi-volume -L|--tape-length=text: not read-only
options --anchored --no-wildcards
# These are bsdtar's.
options -y --lz4 --no-mac-metadata --disable-copyfile --no-fflags
options -A|--catenate|--concatenate -c|--create -d|--diff|--compare -r|--append --test-label -t|--list -u|--update
options -x|--extract|--get --check-device -G|--incremental --ignore-failed-read --no-check-device --no-seek -n|--seek
options -S|--sparse --exclude-backups --exclude-caches --exclude-caches-all --exclude-caches-under --exclude-vcs
options --exclude-vcs-ignores --no-null --no-recursion --no-unquote --no-verbatim-files-from --null --recursion
options --unquote --verbatim-files-from --ignore-case --no-anchored --no-ignore-case --no-wildcards-match-slash
options --wildcards --wildcards-match-slash --keep-directory-symlink --keep-newer-files -k|--keep-old-files
options --no-overwrite-dir --overwrite --overwrite-dir --skip-old-files -U|--unlink-first -W|--verify
options --ignore-command-error --no-ignore-command-error -O|--to-stdout --clamp-mtime --delay-directory-restore
options -m|--touch --no-delay-directory-restore --no-same-owner --no-same-permissions --numeric-owner
options -p|--preserve-permissions|--same-permissions --same-owner -s|--preserve-order|--same-order --acls --no-acls
options --no-selinux --no-xattrs --selinux --xattrs --force-local -B|--read-full-records -i|--ignore-zeros
options --old-archive|--portability --posix -a|--auto-compress -j|--bzip2 -J|--xz --lzip --lzma --lzop
options --no-auto-compress --zstd -z|--gzip|--gunzip|--ungzip -Z|--compress|--uncompress --hard-dereference
options --one-file-system -P|--absolute-names --full-time -l|--check-links -R|--block-number --show-omitted-dirs
options --show-snapshot-field-ranges --show-transformed-names|--show-stored-names --utc -v|--verbose
options -w|--interactive|--confirmation -o --restrict --hole-detection=text --level=text --occurrence[=text]
options --sparse-version=text --exclude-tag=text --exclude-tag-all=text --exclude-tag-under=text --atime-preserve[=text]
options --group=text --mode=text --mtime=text --owner=text --sort=text --xattrs-exclude=text --xattrs-include=text
options -b|--blocking-factor=text --record-size=text -H|--format=text --pax-option=text -V|--label=text --backup[=text]
options -K|--starting-file=text --newer-mtime=text -N|--newer|--after-date=text --suffix=text --strip-components=text
options --transform|--xform=text --checkpoint[=text] --no-quote-chars=text --quote-chars=text --quoting-style=text
options --totals[=text] --warning=text
operands text...
when -t and no -c|-r|-u|-A|-x|-d: read-only
when -x and -O and no -c|-r|-u|-A|-d: read-only
when -x and no -O: operands write..., treats -C as written-place
when -x and -P|--transform: unknown
when -c|-r|-u|-d: operands member...
when --remove-files and -c|-r|-u: operands moved...
when -A: operands read...
when -c|-r|-u|-A|--delete: treats -f as written-archive
# Such a name starts in that directory.
when --add-file and -C: uncertain
when --anchored|--no-wildcards: treats --exclude as text

# A name with a colon is on another machine.
kind archive
    form *:*: fetches, also read {}
    form <read>

kind written-archive
    form -
    form *:*: publishes, also write {}
    form <write>

kind written-place
    form <operand-directory>: also write {}

# To bsdtar, @ names an archive to copy from.
kind member
    form @<read>: also read-tree {}
    form <read-tree>

kind moved
    form <read-tree>: also write-tree {}

kind excluded
    form <exclude>: also exclude-directory {}

kind compressor
    form gzip|pigz|bzip2|pbzip2|xz|pixz|zstd|unzstd|pzstd|lz4: not read-only
    form <script>

kind action
    form exec=<script>
    form dot|.|bell|totals|echo|echo=*

example tar cIf 'touch c' c.tar a => changes, executes, runs touch c, writes c.tar, reads a
example tar -xf a --recursive-unlink => changes, destroys
example tar -cf box:a.tar a => changes, publishes
example tar -cf c.tar --checkpoint-action=exec=./x.sh a => changes, executes, runs ./x.sh
example tar tzf a.tgz => read-only, reads a.tgz
example tar --xz -tf a.txz src => read-only
example tar -tf a -x => changes
example tar -tf a.tar --index-file=b => changes, writes b
example tar -czf a.tgz -C src . => changes, writes a.tgz, reads src/.
example tar -cf a.tar .env -C src b => changes, reads .env
example tar -xzf a.tgz -C out => changes, reads a.tgz, writes out
example tar -cf - -C a --add-file=b => changes, unknown
example tar -cf a.tar .env -C src b => changes, reads .env, reads src/b
