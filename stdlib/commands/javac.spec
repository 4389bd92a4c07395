# Java's compiler. It runs the annotation processors that it finds.
program javac: builds
unchecked its manual page, from memory
syntax single-dash
options -version --version -help|--help: help
options -g -nowarn -verbose -deprecation -parameters -Werror -Xlint* -d=write -cp|-classpath|--class-path=text
options -sourcepath|--source-path=text -encoding=text -source|--source=text -target|--target=text --release=text
options -processor=code
operands source...

kind source
    form @<read>: unknown
    form <read>

example javac -d out A.java => builds, changes, reads A.java, writes out
example javac -version => read-only
