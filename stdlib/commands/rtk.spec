# rtk runs a command and shortens its output. A word that is none of its own subcommands names the program.
program rtk
unchecked the command definitions in src/main.rs of rtk-ai/rtk at 002b0e0
options -h|--help -V|--version: help
options -v|--verbose -u|--ultra-compact --skip-env
operands command

command proxy
    operands command

command err, test, summary
    operands shell-words

command run
    options -c|--command=script
    operands shell-words

command lint, format: builds
    syntax no-options
    operands command

command read, smart, json, diff, log: not read-only
    options -l|--level=text -m|--max-lines=text --tail-lines=text -n|--line-numbers -d|--depth=text --keys-only
    operands read...

# Unlike grep itself, it searches directories.
command grep: not read-only
    options -l|--max-len=text -m|--max=text -t|--file-type=text --context-only -i -n -r -w -A=text -B=text -C=text
    operands text read-tree...=.

command env: reveals
    options -f|--filter=text

command gain, deps, discover, cc-economics: not read-only
    options -H|--history -g|--graph -d|--daily -a|--all
    operands list

command session, hook-audit, verify, pipe, rewrite: not read-only
    operands text...

command init, config, learn, telemetry, trust, untrust: changes
    options -g|--global --show --create

example rtk git push -f => runs git push -f
example rtk proxy gh api x => runs gh api x
example rtk test bun run test => executes, runs bun run test
example rtk read .env => reads .env
example rtk env => reveals
example rtk trust => changes
