# Java runs a class, an archive or a source file.
program java: executes
checked OpenJDK 17.0.15
syntax single-dash stop-at-operand
options -version --version -h|-help|--help: help
options -jar -ea -da -server --enable-preview -D* -X* -cp|-classpath|--class-path=text -p|--module-path=text
options -m|--module=code --add-opens=text --add-modules=text -javaagent*=code
options -agentlib*=code -agentpath*=code -verbose* -showversion --show-version -esa -dsa
operands code-file argument...

example java -Xmx1g -jar app.jar => executes, reads app.jar
example java -version => read-only
