# TypeScript's compiler. The project chooses its version.
program tsc, vue-tsc, tsgo: builds
checked tsc 5.9.3
syntax either-dash
options -h|--help -v|--version: help, builds
options -b|--build --verbose --dry --force --stopBuildOnErrors
options --init --clean: changes
options -w|--watch --preserveWatchOutput --listFiles --explainFiles --listEmittedFiles --pretty --traceResolution
options --diagnostics --extendedDiagnostics -i|--incremental -d|--declaration --declarationMap --emitDeclarationOnly
options --sourceMap --inlineSourceMap --noCheck --noEmit --assumeChangesOnlyAffectDirectDependencies --all --showConfig
options --listFilesOnly --allowJs --checkJs --composite --removeComments --importHelpers --downlevelIteration
options --isolatedModules --verbatimModuleSyntax --isolatedDeclarations --erasableSyntaxOnly --libReplacement --strict
options --noImplicitAny --strictNullChecks --strictFunctionTypes --strictBindCallApply --strictPropertyInitialization
options --strictBuiltinIteratorReturn --noImplicitThis --useUnknownInCatchVariables --alwaysStrict --noUnusedLocals
options --noUnusedParameters --exactOptionalPropertyTypes --noImplicitReturns --noFallthroughCasesInSwitch
options --noUncheckedIndexedAccess --noImplicitOverride --noPropertyAccessFromIndexSignature
options --allowSyntheticDefaultImports --esModuleInterop --preserveSymlinks --allowUmdGlobalAccess
options --allowImportingTsExtensions --rewriteRelativeImportExtensions --resolvePackageJsonExports
options --resolvePackageJsonImports --noUncheckedSideEffectImports --inlineSources --experimentalDecorators
options --emitDecoratorMetadata --resolveJsonModule --allowArbitraryExtensions --skipDefaultLibCheck --emitBOM
options --noErrorTruncation --noLib --noResolve --stripInternal --disableSizeLimit
options --disableSourceOfProjectReferenceRedirect --disableSolutionSearching --disableReferencedProjectLoad
options --noImplicitUseStrict --noEmitHelpers --noEmitOnError --preserveConstEnums --skipLibCheck --allowUnusedLabels
options --allowUnreachableCode --suppressExcessPropertyErrors --suppressImplicitAnyIndexErrors
options --forceConsistentCasingInFileNames --noStrictGenericChecks --useDefineForClassFields --preserveValueImports
options --keyofStringsOnly
options --locale=text -t|--target=text -m|--module=text --lib=text --jsx=text --rootDir=text
options --importsNotUsedAsValues=text --moduleResolution=text --baseUrl=text --rootDirs=text --typeRoots=text
options --types=text --moduleSuffixes=text --customConditions=text --sourceRoot=text --mapRoot=text --jsxFactory=text
options --jsxFragmentFactory=text --jsxImportSource=text --reactNamespace=text --charset=text --newLine=text
options --maxNodeModuleJsDepth=text --moduleDetection=text --ignoreDeprecations=text
options --generateCpuProfile=write --generateTrace=write -p|--project=read --outFile=write --outDir=write
options --tsBuildInfoFile=write --out=write --declarationDir=write
operands source...

# A flag may be followed by true or false. A word with an at sign names a file of further options.
kind source
    form true|false
    form @<read>: unknown
    form <read>

example tsc --noEmit -p tsconfig.json => builds
example tsc --outDir dist a.ts => builds, changes, reads a.ts, writes dist
example tsc --version => builds
