# These run TypeScript on Node.
program tsx, ts-node, ts-node-esm, vite-node: executes
unchecked the help of tsx 4.23.16 and ts-node 10.9.2, whose options are joined here; vite-node is general knowledge
syntax stop-at-operand
options -h|--help -v|--version: help, builds
options -e|--eval=code -p|--print=code -r|--require=code --import=code --tsconfig=use -P|--project=use --env-file=use
options -O|--compiler-options|--compilerOptions=text --no-cache --no-warnings --watch --test --esm --swc --files
options -T|--transpile-only|--transpileOnly --skipProject --skipIgnore --logError --pretty -C|--compiler=code
operands code-file argument...
when operand watch: operands text code-file argument...
when --eval|--print: operands argument...

example tsx scripts/seed.ts --all => executes, reads scripts/seed.ts
example tsx watch src/a.ts => executes, reads src/a.ts
