# Maven builds Java projects. A project's files choose its version and its extensions.
program mvn|mvnw: builds
checked Apache Maven 3.8.7
syntax single-dash
options -h|--help -v|--version: help, builds
options -q|--quiet -B|--batch-mode -e|--errors -X|--debug -o|--offline -U|--update-snapshots -N|--non-recursive
options -am|--also-make -ntp|--no-transfer-progress -fae|--fail-at-end -pl|--projects=text -P|--activate-profiles=text
options -T|--threads=text -D|--define=text -f|--file=read -s|--settings=use -l|--log-file=write -D* -P* -T*
options -amd|--also-make-dependents -ff|--fail-fast -fn|--fail-never -nsu|--no-snapshot-updates -V|--show-version
options -C|--strict-checksums -c|--lax-checksums -rf|--resume-from=text -b|--builder=text
options -gs|--global-settings=use -t|--toolchains=use -gt|--global-toolchains=use
operands goal...

kind goal
    form deploy|deploy:*|release:*|site-deploy: publishes
    form exec:*: executes
    form *:*:*: installs
    form <target>

example mvn -q -DskipTests package => builds
example mvn deploy => builds, publishes
