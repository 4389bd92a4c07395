# Jest runs a project's tests.
program jest: builds
checked jest 30.5.2
syntax negations booleans
options -h|--help --version: help, builds
options --testPathPattern=text
options --all --automock --cache --changedFilesWithAncestor --ci --clearCache --clearMocks --collectCoverage
options --collectTests --color --colors --coverage --debug --detectLeaks --detectOpenHandles --errorOnDeprecated
options -e|--expand --findRelatedTests --forceExit --injectGlobals --json --lastCommit --listTests --logHeapUsage
options --noStackTrace --notify -o|--onlyChanged -f|--onlyFailures --passWithNoTests --randomize --resetMocks
options --resetModules --restoreMocks -i|--runInBand --runTestsByPath --showConfig --showSeed --silent --skipFilter
options --testLocationInResults --useStderr --verbose --waitForUnhandledRejections --watch --watchAll --watchman
options --workerThreads
options -b|--bail[=text] --changedSince=text --collectCoverageFrom=text --coveragePathIgnorePatterns=text
options --coverageProvider=text --coverageReporters=text --coverageThreshold=text --globals=text --haste=text
options --ignoreProjects=text --maxConcurrency=text -w|--maxWorkers=text --moduleDirectories=text
options --moduleFileExtensions=text --moduleNameMapper=text --modulePathIgnorePatterns=text --notifyMode=text
options --openHandlesTimeout=text --seed=text --selectProjects=text --shard=text --testEnvironmentOptions=text
options --testFailureExitCode=text --testMatch=text -t|--testNamePattern=text --testPathIgnorePatterns=text
options --testPathPatterns=text --testRegex=text --testTimeout=text --transformIgnorePatterns=text
options --unmockedModulePathPatterns=text --watchPathIgnorePatterns=text --workerGracefulExitTimeout=text
options --cacheDirectory=write -c|--config=config --coverageDirectory=write --filter=code --globalSetup=code
options --globalTeardown=code --modulePaths=list --outputFile=write --preset=module --prettierPath=code --projects=list
options --reporters=module --resolver=code --rootDir=list --roots=list --runner=code --setupFiles=code
options --setupFilesAfterEnv=code --snapshotSerializers=code --testEnvironment|--env=module --testResultsProcessor=code
options --testRunner=code --testSequencer=code --transform=code
options -u|--updateSnapshot: changes
operands argument...

kind module
    form ./*|../*|/*: executes
    form *

kind config
    form {*: executes
    form <use>

example jest --testPathPattern auth --no-coverage => builds
example jest --globalSetup ./x.js => builds, executes
