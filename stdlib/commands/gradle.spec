# Gradle runs the tasks of a project, whose files are code.
program gradle|gradlew: builds
checked Gradle 9.3.1
options -h|--help -v|--version: help, builds
options -q|--quiet -i|--info -d|--debug -s|--stacktrace -m|--dry-run --offline --continue --parallel --daemon
options --no-daemon --build-cache --no-build-cache --rerun-tasks --refresh-dependencies --stop --console=text
options --warning-mode=text --tests=text -x|--exclude-task=text -D=text -P=text -p|--project-dir=directory
options -S|--full-stacktrace -w|--warn -t|--continuous -a|--no-rebuild -V|--show-version --status --profile
options --configuration-cache --no-configuration-cache --no-parallel --no-scan --write-locks --max-workers=text
# A build scan is uploaded.
options --scan: publishes
options -I|--init-script=code-file
operands goal...

kind goal
    form publishToMavenLocal|*:publishToMavenLocal
    form publish*|*:publish*: publishes
    form <target>

example gradlew :app:test --tests A => builds
example gradle publish => builds, publishes
example gradle build --scan => builds, publishes
