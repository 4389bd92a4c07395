# Vitest runs a project's tests.
program vitest: builds
checked vitest 5.1.2
syntax negations booleans
shared-options -h|--help -v|--version: help, builds
shared-options -u|--update -w|--watch --ui --open --hideSkippedTests --coverage --isolate --globals --injectCjsGlobals
shared-options --dom --fileParallelism --passWithNoTests --logHeapUsage --detectAsyncLeaks --allowOnly
shared-options --dangerouslyIgnoreUnhandledErrors --sinceLastRun --lastFailed --expandSnapshotDiff
shared-options --disableConsoleIntercept --typecheck --cache --fsModuleCache --expect --printConsoleTrace
shared-options --includeTaskLocation --run --no-color --clearScreen --standalone --clearCache --strictTags
shared-options --sharedViteServer
shared-options -t|--testNamePattern=text --api[=text] --silent[=text] --mode=text --browser[=text] --pool=text
shared-options --vmMemoryLimit=text --maxWorkers=text --shard=text --changed[=text] --sequence=text --inspect[=text]
shared-options --inspectBrk[=text] --testTimeout=text --hookTimeout=text --bail[=text] --retry=text --repeats=text
shared-options --exclude=text -p|--project=text --slowTestThreshold=text --teardownTimeout=text --maxConcurrency=text
shared-options --configLoader=text --mergeReports[=text] --listTags[=text] --tagsFilter=text --experimental=text
shared-options -r|--root=directory -c|--config=use --dir=list --reporter=module --outputFile=write --execArgv=code
shared-options --environment=module --diff=module --fsModuleCachePath=write --attachmentsDir=write
# Vitest removes this directory first.
shared-options --coverage.reportsDirectory=write-tree: also discard {}
shared-options --coverage.* --browser.* --typecheck.* --sequence.* --poolOptions.*
operands argument...

command run, watch, dev, related, bench, list: builds
    operands argument...

command init: builds, changes, unknown
    operands text

kind module
    form ./*|../*|/*: executes
    form *

example vitest run --reporter=verbose src/a.test.ts => builds
example vitest -t login --coverage => builds
example vitest run --coverage.reportsDirectory=cov => builds, changes, writes cov
