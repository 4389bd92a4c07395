# Zstd compresses files, and keeps them.
program zstd
checked zstd 1.5.4
options -h -H|--help -V|--version: help
options -r: recursive
options -NUMBER -c|--stdout -d|--decompress|--uncompress -z|--compress -f|--force -k|--keep -l|--list -t|--test
options -q|--quiet -v|--verbose --rm --ultra --adapt --single-thread --rsyncable --progress --no-progress --check
options --no-check --sparse --no-sparse --pass-through --exclude-compressed -T*=size -B*=size -M*=size --threads[=text]
options --memory[=text] --fast[=text] --long[=text] --format[=text]
options -o=write -D=read --patch-from=read --trace=write --output-dir-flat=write --output-dir-mirror=write
options --filelist=file-list: unknown
operands packed...
when --decompress: operands unpacked...
when -r: operands edit...
when -o|--stdout|--test|--list: operands read...
when --stdout|--test|--list: read-only
when no operand: read-only
when --rm: changes, operands edit...
# The last mode counts.
when --test|--list and --compress|--decompress and no --stdout: unknown, changes

# Other letters after the number are further options.
kind size
    form 0<size>|1<size>|2<size>|3<size>|4<size>|5<size>|6<size>|7<size>|8<size>|9<size>||K|KB|KiB|M|MB|MiB

kind packed
    form -
    form <read>: also write {}.zst

kind unpacked
    form -
    form <write>.zst: also read {}
    form <read>: changes

alias unzstd = zstd -d
alias zstdcat = zstd -d -c -f

example zstd -19 -T0 a => changes, reads a, writes a.zst
example zstdcat a.zst => read-only, reads a.zst
example unzstd a.zst -o b => changes, writes b
example zstd -c -T12 -M64MB a => read-only
example zstd -c -T1o b a => unknown
example zstd -r a => changes, writes a
