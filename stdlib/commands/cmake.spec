# CMake configures and builds a project.
program cmake: builds
checked cmake 4.4.4
options -h|--help --version: help
options -S=list -B=write -C=code-file -D=text -U=text -G=text -T=text -A=text -W* -L* -N --fresh --preset=text
options --list-presets[=text] --toolchain=use --install-prefix=text --log-level=text --trace --trace-expand
options --debug-output
options --build=list -t|--target=text --config=text -j|--parallel[=text] --clean-first -v|--verbose --workflow
options --install=list: changes
options --prefix=write --component=text --strip
options -P=code-file
# This is a toolbox that copies, removes and runs.
options -E=command: executes
operands argument...

example cmake -S . -B build -DA=1 => builds, changes, writes build
example cmake --build build -j 4 => builds
example cmake --version => read-only
example cmake -E rm -rf src => builds, executes, runs rm -rf src
