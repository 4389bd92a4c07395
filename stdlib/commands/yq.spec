# Two programs are called yq: Mike Farah's, and a wrapper that hands YAML to jq. The options are those of both.
program yq: read-only
checked yq (mikefarah) 4.53.2
syntax short-equals booleans
default eval
shared-options -h|--help -V|--version: help
shared-options -C|--colors -M|--no-colors -N|--no-doc -0|--nul-output -n|--null-input -P|--prettyPrint -e|--exit-status
shared-options -r|--unwrapScalar -v|--verbose -c|--yaml-compact-seq-indent -i|--inplace|--in-place --csv-auto-parse
shared-options --tsv-auto-parse --debug-node-info --header-preprocess --lua-globals --lua-unquoted
shared-options --properties-array-brackets --security-disable-env-ops --security-disable-file-ops --string-interpolation
shared-options --xml-keep-namespace --xml-raw-token --xml-skip-directives --xml-skip-proc-inst --xml-strict-mode
shared-options --yaml-fix-merge-anchor-to-spec
shared-options -I|--indent=text -p|--input-format=text -o|--output-format=text --front-matter=text --csv-separator=text
shared-options --lua-prefix=text --lua-suffix=text --properties-separator=text --shell-key-separator=text
shared-options --xml-attribute-prefix=text --xml-content-name=text --xml-directive-name=text --xml-proc-inst-prefix=text
shared-options --expression=yq
# To the wrapper, -f names a file that holds the filter, and -s takes no value.
shared-options -f=read --from-file=read -s|--split-exp=split-name --split-exp-file=read: unknown
shared-options --security-enable-system-operator: unknown
# The wrapper's own, and those that it hands to jq.
shared-options -y|--yaml-output|--yml-output -Y|--yaml-roundtrip|--yml-roundtrip --indentless-lists|--indentless
shared-options -w|--width=text -j|--join-output -S|--sort-keys --raw-output --compact-output --slurp --tab
shared-options --arg=text,text --argjson=text,text

command eval|e, eval-all|ea: read-only
    operands first read...
    when no 2 operands and no --null-input: operands only
    when --inplace: operands first-edited edit...
    when --inplace and no 2 operands: operands only-edited
    when --expression|--from-file: operands read...
    when --expression|--from-file and --inplace: operands edit...

# The first operand is a file if there is one of that name, and else the expression.
kind only
    form .|..
    form <read>: also yq {}

kind only-edited
    form <edit>: also yq {}

kind first
    form .|..
    form *(*|*[*|*\|*|*=*: also yq {}, also argument {}
    form */*|*.json|*.yaml|*.yml|*.toml|*.xml: also yq {}, also read {}
    form .*: also yq {}, also argument {}
    form <read>: also yq {}

kind first-edited
    form .|..
    form *(*|*[*|*\|*|*=*: also yq {}, also argument {}
    form */*|*.json|*.yaml|*.yml|*.toml|*.xml: also yq {}, also edit {}
    form .*: also yq {}, also argument {}
    form <edit>: also yq {}

kind split-name
    form "<split-stem>"
    form *: changes

kind split-stem
    form <write>: also write {}.yml, also write {}.json

example yq -n 'strenv(TOKEN)' => reveals
example yq -o=json . a.json => read-only, reads a.json
example yq e '.matrix["include"]' a.yml => read-only, reads a.yml
example yq config/a.yml => read-only, reads config/a.yml
example yq --expression . a.yml => read-only, reads a.yml
example yq 'load_str("b.txt")' a.yml => read-only, reads b.txt
example yq -i '.a = 1' a.yml => changes, writes a.yml
example yq -s '"gen/out"' a.yml => changes, unknown, writes gen/out.yml
