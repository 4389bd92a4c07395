# Swift builds a package, or runs a script.
program swift: executes
unchecked Fig's manual pages of swift build, run and test, and SwiftPM's Development.md; the rest is general knowledge
syntax stop-at-operand
options -h|--help --version: help, builds
options -e=code
operands code-file argument...

set package
    options -v|--verbose -c|--configuration=text --package-path=directory --product=text --target=text

command build: builds
    use package
    options --build-tests --show-bin-path

command test: builds
    use package
    options --parallel --filter=text --skip=text --enable-code-coverage --skip-build -l|--list-tests
    options --num-workers=text --xunit-output=write

command run: builds
    use package
    operands task argument...

command package: builds, changes
    use package
    operands argument...

example swift a.swift => executes, reads a.swift
example swift test --filter A => builds
