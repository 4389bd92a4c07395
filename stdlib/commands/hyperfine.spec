# Hyperfine times shell commands.
program hyperfine
checked hyperfine 1.15.0
syntax short-equals
options -h|--help -V|--version: help
options -N --show-output -w|--warmup=text -m|--min-runs=text -M|--max-runs=text -r|--runs=text
options -D|--parameter-step-size=text --style=text -u|--time-unit=text -n|--command-name=text
options -i|--ignore-failure[=text] --sort=text --reference-name=text --input=read --output=output -S|--shell=shell
options -p|--prepare=script -s|--setup=script -c|--cleanup=script -C|--conclude=script --reference=script
options --export-asciidoc=write --export-csv=write --export-json=write --export-markdown=write --export-orgmode=write
# Their values take the place of {NAME} in the commands. The third word of a scan passes for a command.
options -L|--parameter-list=text,text -P|--parameter-scan=text,text: uncertain
operands script...

kind output
    form null|pipe|inherit
    form <write>

kind shell
    form none|default|sh|bash|zsh
    form <script>

example hyperfine -w 3 -p 'rm a' make => executes, runs rm a, runs make
example hyperfine -L c rm,ls '{c} a' => executes, unknown
