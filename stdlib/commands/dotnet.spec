# The .NET command line. A project's files choose the SDK, and a build runs their tasks.
program dotnet: builds
checked .NET SDK 10.0.401; ef, a separate tool, rests on general knowledge
shared-options -h|--help: help, builds
options --version --info --list-sdks --list-runtimes: help, builds

set building
    options --no-restore --no-build --nologo --self-contained -c|--configuration=text -f|--framework=text
    options -r|--runtime=text -v|--verbosity=text -o|--output=write --project=list -p*

command build, clean, pack, publish: builds
    use building
    operands argument...

command test: builds
    use building
    options --filter=text -l|--logger=text --collect=text --results-directory=write
    operands argument...

command run, watch: builds
    use building
    options --launch-profile=text --urls=text
    operands argument...

command format: builds, changes
    options --verify-no-changes: not changes
    operands argument...

command restore, add, package, tool, workload: builds, changes, installs
    options -g|--global -v|--version=text
    operands text...

command tool exec|execute: builds, installs
    operands package

command tool run: builds
    operands command

command new, sln|solution, reference, remove: builds, changes
    options -n|--name=text -o|--output=write
    operands text...

command list: builds
    options --outdated --vulnerable
    operands text...

command nuget push: publishes
    options -s|--source=host -k|--api-key=text
    operands read

command nuget delete: publishes, destroys
    operands text...

command user-secrets list: reveals

command user-jwts: changes, reveals
    operands text...

command msbuild, vstest: builds
    operands argument...

command ef: builds, changes
    operands text...

command ef database drop: builds, destroys
    options -f|--force
    options --dry-run: dry-run

command ef database update: builds, changes
    operands text

command *.dll: executes
    syntax no-options
    operands argument...

command exec, fsi: executes
    syntax no-options
    operands argument...

example dotnet test --filter A => builds
example dotnet add package X => builds, changes, installs
example dotnet ef database drop -f => builds, destroys
example dotnet nuget push a.nupkg => publishes
example dotnet tool run git push => builds, runs git push
