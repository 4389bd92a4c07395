# Find walks trees. Its tests and actions are listed as options.
program find|gfind: read-only, prints paths
checked GNU findutils 4.10.0
syntax single-dash dashes-end-nothing
analyser find
options -help|--help -version|--version: help
options -P -O* -a|-and -o|-or -not
options -H -L -follow: follows-links
options -d -daystart -depth -empty -executable -false -ignore_readdir_race -mount -nogroup -noignore_readdir_race
options -noleaf -nouser -nowarn -print -print0 -prune -quit -readable -true -warn -writable -xdev
options -amin=text -anewer=text -atime=text -cmin=text -cnewer=text -context=text -ctime=text -fstype=text -gid=text
options -group=text -ilname=text -iname=text -inum=text -ipath=text -iregex=text -iwholename=text -links=text
options -lname=text -maxdepth=text -mindepth=text -mmin=text -mtime=text -name=text -newer=text -path=text -perm=text
options -regex=text -regextype=text -samefile=use -size=text -type=text -uid=text -used=text -user=text -wholename=text
options -xtype=text
options -neweraa=text -neweraB=text -newerac=text -neweram=text -newerat=text -newerBa=text -newerBB=text -newerBc=text
options -newerBm=text -newerBt=text -newerca=text -newercB=text -newercc=text -newercm=text -newerct=text -newerma=text
options -newermB=text -newermc=text -newermm=text -newermt=text
options -ls -printf=text -D=text: prints anything
options -files0-from=file-list: not read-only
options -delete -exec=exec -execdir=exec -ok=exec -okdir=exec: exact-only
options -fls=write -fprint=write -fprint0=write -fprintf=write,text: exact-only
# BSD's own.
options -E -X -s -x -acl -sparse -xattr -Bmin=text -Bnewer=text -Btime=text -flags=text -mnewer=text -xattrname=text
options -f=list: not read-only
# Bfs is often installed as find.
options -rm: means -delete
operands start...

kind start
    form (|)|!|,
    form <list>

example find src -name '*.go' -not -path '*/vendor/*' => read-only, reads src
example find ( -name a -o -name b ) -mtime -1 => read-only, reads .
example find -D tree /a => read-only, reads /a
example find . -name -delete => read-only
example find build -name '*.o' -delete => changes
example find . -fprint out => changes, writes out
example find . -name a -exec touch c ; => runs touch c
example find -- . -delete => changes
example find . -no-such-test => unknown
