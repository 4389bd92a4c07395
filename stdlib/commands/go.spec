# The Go toolchain.
program go
checked go 1.26.8
syntax either-dash booleans stop-at-operand
shared-options -h|-help: help
shared-options -C=directory

set building
    options -a -n -race -msan -asan -cover -v -work -x -json -linkshared -modcacherw -trimpath -buildvcs[=text] -p=text
    options -covermode=text -coverpkg=text -buildmode=text -compiler=text -installsuffix=text -mod=text -tags=text
    options -asmflags=tool-flags -gcflags=tool-flags -ldflags=tool-flags -gccgoflags=code -modfile=edit -overlay=read
    options -pgo=use -pkgdir=write -toolexec=script

# The linker can be told which programs to run.
kind tool-flags
    form *-extld*|*-extar*|*-linkmode*: executes
    form *

# A package with a version comes from a registry.
kind subject
    form *@*: installs
    form *

command build: builds
    use building
    options -o=write
    operands argument...

command install: builds, changes
    use building
    operands subject...

command run: builds
    use building
    options -exec=script
    operands task argument...
    when operand *@*: installs, executes

command test: builds
    syntax either-dash booleans
    use building
    operands argument...
    options -c -args -artifacts -benchmem -failfast -fullpath -short -bench=text -benchtime=text -count=text -cpu=text
    options -fuzz=text -fuzztime=text -fuzzminimizetime=text -list=text -parallel=text -run=text -shuffle=text
    options -skip=text -timeout=text -vet=text -blockprofilerate=text -memprofilerate=text -mutexprofilefraction=text
    options -test.v -test.run=text
    # Go hands a flag that it does not know to the tests. By custom, this one rewrites their golden files.
    options -update: changes
    options -o=write -outputdir=write -blockprofile=write -coverprofile=write -cpuprofile=write -memprofile=write
    options -mutexprofile=write -trace=write -exec=script

command vet: builds
    use building
    options -c=text -diff -vettool=script
    options -fix: changes
    operands argument...

command fix: builds, changes
    use building
    options -fixtool=script
    options -diff: not changes
    operands argument...

command generate: builds, changes
    use building
    options -run=text -skip=text
    operands argument...

command fmt: builds, changes
    options -n -x -mod=text
    operands argument...

command list: builds
    use building
    options -json[=text] -f=text -m -u -e -deps -test -find -compiled -export -versions -retracted
    operands argument...

command doc: builds
    options -all -c -cmd -short -src -u -http
    operands text...

command tool: builds
    options -n -modfile=edit
    operands task argument...

command tool cover: builds
    options -V -func=read -html=read -mode=text -var=text -pkgcfg=use -o=write
    # It names further files that are written.
    options -outfilelist=read: unknown
    operands read...

command clean: changes
    use building
    options -i -r -cache -testcache -modcache -fuzzcache
    operands text...

command get: installs, changes
    use building
    options -t -d -tool -u[=text]
    operands text...

command mod download, tidy, vendor: installs, changes
    options -e -v -x -json -go=text -compat=text -o=write
    options -diff: dry-run, builds
    operands text...

command mod init: changes
    operands text

command mod edit: changes
    options -fmt -module=text -go=text -toolchain=text -godebug=text -require=text -droprequire=text -replace=text
    options -dropreplace=text -exclude=text -dropexclude=text -retract=text -tool=text -droptool=text
    options -json -print: not changes, builds
    operands read

command mod graph, verify, why: builds
    options -m -vendor -x -go=text
    operands text...

command work init, use, edit, sync, vendor: changes
    options -r -fmt -go=text -use=text -dropuse=text -replace=text
    operands text...

command version: read-only
    options -m -v -json
    operands read...

command help: read-only
    operands text...

command telemetry: changes
    operands text

command bug: not read-only

command env: read-only
    options -json -changed
    options -w -u: changes
    operands variable...
    when no operand: reveals
    when -w: operands setting...
    when -u: operands text...

# The address of a proxy may hold a password, and so may the flags.
kind variable
    form GOPATH|GOROOT|GOBIN|GOOS|GOARCH|GOVERSION|GOMOD|GOWORK|GOCACHE|GOMODCACHE|CGO_ENABLED|GOHOSTOS|GOHOSTARCH
    form GOEXE|GOTOOLDIR|GOTOOLCHAIN|GO111MODULE|GOEXPERIMENT|GOENV|GOTMPDIR|GOPRIVATE|GONOPROXY|GONOSUMDB|CC|CXX
    form *: reveals

kind setting
    form GOFLAGS=*|GOAUTH=*|GOCACHEPROG=*|GOTOOLCHAIN=*|GOROOT=*|CC=*|CXX=*|FC=*|AR=*|GCCGO=*|PKG_CONFIG=*: executes
    form CGO_*FLAGS*: executes
    form *

example go test ./... -run TestA -count=1 -race => builds
example go build -o bin/a ./cmd/a => builds, changes, writes bin/a
example go tool cover -html=c.out -o c.html => builds, changes, reads c.out, writes c.html
example go test ./a -update => builds, changes
example go mod tidy => installs, changes
example go version => read-only
example go env -json GOPATH GOOS => read-only
example go install example.com/x@latest => builds, changes, installs
example go run example.com/x@latest => builds, installs, executes
example go run ./cmd/a -o x => builds
example go test -exec ./x ./... => builds, executes, runs ./x
example go env => reveals
example go env -w GOFLAGS=-toolexec=x => changes, executes
