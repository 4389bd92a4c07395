# Jq filters JSON.
program jq: read-only
checked jq 1.8.2
options -h|--help -V|--version --build-configuration: help
options -n|--null-input -R|--raw-input -s|--slurp -c|--compact-output -r|--raw-output --raw-output0 -j|--join-output
options -a|--ascii-output -S|--sort-keys -C|--color-output -M|--monochrome-output --tab --unbuffered --stream
options --stream-errors --seq --args --jsonargs -e|--exit-status --indent=text
options -b|--binary --arg=text,text --argjson=text,text -L|--library-path=use
# Versions before 1.7 have --argfile.
options --slurpfile=text,read --rawfile=text,read --argfile=text,read
options -f|--from-file --run-tests: unknown
operands jq read...
# Operands before --args are still files. With -n, only the functions input and inputs read them.
when --args|--jsonargs and --null-input: operands filter-without-input text...
when --from-file|--run-tests: operands read...

kind filter-without-input
    form *input*: unknown, also jq {}
    form <jq>

example jq -n env => reveals
example jq -r .env a.json => read-only, reads a.json
example jq --arg k v --rawfile t b.txt . a.json => read-only, reads b.txt, reads a.json
example jq -n '$ARGS' --args a b => read-only
example jq -n input a.json --args b => unknown
example jq -f a.jq => unknown, reads a.jq
example jq -n -1,env => unknown
