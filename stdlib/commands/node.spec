# Node runs JavaScript.
program node|nodejs
checked node 22.22.3
syntax stop-at-operand single-dash negations
options -v|--version -h|--help --v8-options: help
options -p|--print: executes
options -e|--eval=code -pe=code -r|--require=code --import=code --loader|--experimental-loader=code --run=task
options --test-reporter=reporter --max-old-space-size=text --max_old_space_size=text --stack-size=text --expose-gc
options --trace-gc --inspect[=text] --inspect-brk[=text] --inspect-wait[=text] --experimental-*
options -i|--interactive: input code
options --test -c|--check: builds
options --abort-on-uncaught-exception --allow-addons --allow-child-process --allow-wasi --allow-worker --build-snapshot
options --cpu-prof --disable-sigusr1 --disable-wasm-trap-handler --disallow-code-generation-from-strings
options --enable-etw-stack-walking --enable-fips --enable-source-maps --entry-url --force-context-aware --force-fips
options --force-node-api-uncaught-exceptions-policy --frozen-intrinsics --heap-prof --huge-max-old-generation-size
options --insecure-http-parser --interpreted-frames-native-stack --jitless --no-addons --no-deprecation
options --no-experimental-detect-module --no-experimental-fetch --no-experimental-global-customevent
options --no-experimental-global-navigator --no-experimental-global-webcrypto --no-experimental-repl-await
options --no-experimental-require-module --no-experimental-sqlite --no-experimental-strip-types
options --no-experimental-websocket --no-extra-info-on-fatal-exception --no-force-async-hooks-checks
options --no-global-search-paths --enable-network-family-autoselection|--no-network-family-autoselection --no-warnings
options --node-memory-debug --openssl-legacy-provider --openssl-shared-config --pending-deprecation --preserve-symlinks
options --preserve-symlinks-main --prof --report-compact --report-exclude-env --report-exclude-network
options --report-on-fatalerror --report-on-signal --report-uncaught-exception --test-force-exit --test-only
options --test-update-snapshots --throw-deprecation --trace-atomics-wait --trace-deprecation --trace-env
options --trace-env-js-stack --trace-env-native-stack --trace-exit --trace-promises --trace-sigint --trace-sync-io
options --trace-tls --trace-uncaught --trace-warnings --track-heap-objects --use-bundled-ca --use-env-proxy
options --use-openssl-ca --use-system-ca --watch --watch-preserve-output --zero-fill-buffers
options --allow-fs-read=text --allow-fs-write=text -C|--conditions=text --cpu-prof-interval=text --disable-proto=text
options --disable-warning=text --dns-result-order=text --heap-prof-interval=text --heapsnapshot-near-heap-limit=text
options --heapsnapshot-signal=text --input-type=text --max-http-header-size=text --max-old-space-size-percentage=text
options --network-family-autoselection-attempt-timeout=text --report-signal=text --secure-heap=text
options --secure-heap-min=text --test-concurrency=text --test-coverage-branches=text --test-coverage-exclude=text
options --test-coverage-functions=text --test-coverage-include=text --test-coverage-lines=text --test-name-pattern=text
options --test-shard=text --test-skip-pattern=text --test-timeout=text --title=text --trace-event-categories=text
options --trace-require-module=text --unhandled-rejections=text --use-largepages=text --v8-pool-size=text
options --watch-kill-signal=text --watch-path=text
options --build-snapshot-config=code-file --cpu-prof-dir=write --cpu-prof-name=write --diagnostic-dir=write
options --env-file=use --env-file-if-exists=use --heap-prof-dir=write --heap-prof-name=write --icu-data-dir=use
options --localstorage-file=write --openssl-config=code-file --redirect-warnings=write
options --report-directory|--report-dir=write --report-filename=write --snapshot-blob=code-file
options --test-reporter-destination=output --trace-event-file-pattern=write
operands code-file argument...
when --eval|--print|-pe|--test|--run: operands argument...
# Inline code can print the variables.
when --eval|--print|-pe: treats --env-file as argument, treats --env-file-if-exists as argument
when --check and no --eval|--print|-pe: operands read argument...
when no operand and no --eval|--print|-pe|--test|--run|--check: input code

kind reporter
    form spec|tap|dot|junit|lcov
    form <code>

kind output
    form stdout|stderr
    form <write>

example node -e 1 => executes
example node --version => read-only
example node --env-file=.env app.js --port 1 => executes, reads app.js
example node --test test/ => builds
example node --check a.js => builds, reads a.js
example node => executes
example node --env-file=.env -p process.env => executes
