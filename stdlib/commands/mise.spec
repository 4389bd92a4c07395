# mise installs a project's tools, sets its environment and runs its tasks. Its configuration can run code.
program mise: builds
checked mise 2026.4.3
shared-options -h|--help: help, builds
options -V|--version: help, builds
shared-options -C|--cd=directory -E|--env=text -j|--jobs=text -q|--quiet -v|--verbose -y|--yes --raw --locked --silent
shared-options --no-config --no-env --no-hooks
# A word that is no subcommand names a task.
default run

set running
    options -c|--continue-on-error -f|--force -n|--dry-run --deny-all --deny-env --deny-net --deny-read --deny-write
    options --fresh-env --no-cache --no-prepare --no-timings --skip-deps --skip-tools
    options -o|--output=text --allow-env=text --allow-net=text --allow-read=text --allow-write=text --timeout=text
    options -s|--shell=script
    options -t|--tool=text: installs

command run|r: builds
    syntax stop-at-operand
    use running
    operands task argument...

command watch|w: builds
    syntax stop-at-operand
    operands task argument...

command exec|x: builds
    options --deny-all --deny-env --deny-net --deny-read --deny-write --fresh-env --no-prepare
    options --allow-env=text --allow-net=text --allow-read=text --allow-write=text
    options -c|--command=script
    operands tool... -- command

kind tool
    form *: installs

command en: builds, input script
    operands list

command tool-stub: installs
    syntax stop-at-operand
    operands code-file argument...

command tasks|t|task: builds
    options -J|--json -x|--extended -g|--global -l|--local --all --hidden --no-header --sort=text

command tasks ls, info, deps, validate: builds
    options -J|--json -x|--extended --all --hidden --no-header
    operands text...

command tasks add, edit: builds, changes
    operands argument...

alias mise tasks run|r = mise run

command install|i, install-into, use|u, upgrade|up, self-update, prepare|prep, test-tool: builds, installs, changes
    options -f|--force -g|--global --pin --bump -p|--path=write
    options -n|--dry-run: dry-run
    operands text...

command shell|sh: builds, installs, changes
    options -f|--force -g|--global --pin --bump -p|--path=write
    options -n|--dry-run: dry-run
    operands text...

command ls|list: builds
    options -J|--json -c|--current -g|--global -i|--installed -m|--missing
    operands text...

command ls-remote|list-all|list-remote, current, latest, outdated, registry, search, tool, where, which: builds
    options -J|--json -c|--current -g|--global -i|--installed
    operands text...

command bin-paths, backends|b, doctor|dr, version|v, activate, deactivate, completion, help: builds
    options -J|--json --shims
    operands text...

command uninstall, unuse|rm|remove, prune, reshim, link|ln, lock, fmt, edit, generate|gen|g, sync: builds, changes
    options -a|--all -g|--global
    operands text...

command cache, trust, unset, settings, config|cfg|toml, tool-alias|alias, shell-alias: builds, changes
    options -a|--all -g|--global
    operands text...

command plugins|p|plugin: builds
command plugins ls|list, ls-remote: builds

command plugins install|i|a|add, update|up|upgrade, link|ln: builds, installs, changes
    operands text...

command plugins uninstall|remove|rm: builds, changes
    operands text...

command env|e: builds, reveals
    options -J|--json -D|--dotenv -s|--shell=text
    operands text...

command set|ev|env-vars: builds
    options -g|--global --file=write
    operands variable...
    when no operand: reveals

kind variable
    form *=*: changes
    form *: reveals

command github, token: builds, reveals
    operands text...

command mcp: builds, executes

command implode: changes, destroys
    options --config
    options -n|--dry-run: dry-run

example mise run test -- -run A => builds
example mise fmt => builds, changes
example mise exec -- git push => builds, runs git push
example mise x node@22 -- node a.js => builds, installs, runs node a.js
example mise exec -c 'git push' => builds, executes, runs git push
example mise env => builds, reveals
example mise implode => changes, destroys
example mise ls --missing => builds
