# Gradle runs the tasks of a project, whose files are code.
program gradle|gradlew: builds
unchecked Gradle's command-line reference, from memory
options -h|--help -v|--version: help, builds
options -q|--quiet -i|--info -d|--debug -s|--stacktrace -m|--dry-run --offline --continue --parallel --daemon
options --no-daemon --build-cache --no-build-cache --rerun-tasks --refresh-dependencies --stop --console=text
options --warning-mode=text --tests=text -x|--exclude-task=text -D=text -P=text -p|--project-dir=directory
options -I|--init-script=code-file
operands goal...

kind goal
    form publishToMavenLocal|*:publishToMavenLocal
    form publish*|*:publish*: publishes
    form <target>

example gradlew :app:test --tests A => builds
example gradle publish => builds, publishes
