# Java's compiler. It runs the annotation processors that it finds.
program javac: builds
checked OpenJDK 17.0.15
syntax single-dash
options -version --version -help|--help: help
options -g -nowarn -verbose -deprecation -parameters -Werror -Xlint* -d=write -cp|-classpath|--class-path=text
options -sourcepath|--source-path=text -encoding=text -source|--source=text -target|--target=text --release=text
options -s=write -h=write --enable-preview -g:* -proc:* -implicit:* -p|--module-path=text --add-modules=text
options -processor=code -processorpath|--processor-path=code -J*=code
operands source...

kind source
    form @<read>: unknown
    form <read>

example javac -d out A.java => builds, changes, reads A.java, writes out
example javac -version => read-only
example javac -J-javaagent:a.jar A.java => builds, executes
