# Vite builds and serves a web project.
program vite: builds
checked vite 8.4.6
syntax negations booleans
shared-options -h|--help -v|--version: help, builds
shared-options --cors --strictPort --force --experimentalBundle --clearScreen --bypass-lock
shared-options --host[=text] --port=text --open[=text] --base=text -l|--logLevel=text --configLoader=text
shared-options --profile[=text] -d|--debug[=text] -f|--filter=text -m|--mode=text
shared-options -c|--config=use
operands list

command dev|serve, preview, optimize: builds
    options --outDir=write
    operands list

command build: builds
    options --emptyOutDir -w|--watch --app
    options --target=text --assetsDir=text --assetsInlineLimit=text --ssr[=text] --sourcemap[=text] --minify[=text]
    options --manifest[=text] --ssrManifest[=text]
    # Vite empties this directory, unless it lies outside the root or the configuration says not to.
    options --outDir=write-tree: also discard {}
    operands list

example vite build --mode production => builds
example vite --port 3000 => builds
