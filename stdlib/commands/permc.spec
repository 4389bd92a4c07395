# permc itself. Each command that changes the policy, the trust or a hook is said to write a protected path, so that an
# agent cannot lift its own guard unasked. Which file it really writes depends on the options and on the machine.
program permc
checked permc, against its own commands and flags, in a test
syntax booleans short-equals
shared-options -h|--help: help
options -v|--version: help

set sources
    options --project=list --profile=text --setting-sources=text --untrusted --settings=read --managed-settings=read

set rules
    use sources
    options --allowed-tools=text --disallowed-tools=text --add-dir=text

set artifact
    use rules
    options --mode=text --policy=read --policy-sha256=text

command version, pack: read-only
    options --format=text
    operands text

command help: read-only
    operands text...

command completion bash, zsh, fish, powershell: read-only
    options --no-descriptions

command check: not read-only
    use artifact
    options --format=text --cwd=list --input=text --sandboxed --classifier=script
    operands text text

command eval: not read-only
    use artifact
    options --classifier=script

command disasm: not read-only
    use artifact
    options --format=text --as=text
    operands read...

command test: not read-only
    use artifact
    options --format=text --as=text -v|--verbose --min-exercised=text
    operands read...

command lint: not read-only
    use rules
    options --format=text --as=text --mode=text --all --diff --disable=text --fail-on=text --fix --fix-unsafe
    operands read...
    when --fix|--fix-unsafe and no --diff and operand: operands edit...
    when --fix|--fix-unsafe and no --diff and no operand: also write .permc/policy.rules

command compile: not read-only
    use rules
    options --format=text --as=text --mode=text --check --embed-secrets -o|--output=write
    operands read...
    when --check: treats --output as read

command diff: not read-only
    options --format=text --as=text --base=text --profile=text --project=list
    options --modes=text --managed-settings=read --all
    operands read read

command replay: not read-only
    use artifact
    options --format=text --as=text --agent=text --against=read --top=text
    operands read-tree...

command suggest: not read-only
    use rules
    options --format=text --mode=text --agent=text --to=text --top=text --yes
    options --write: also write .claude/settings.local.json
    operands read-tree...

command doctor: not read-only
    use sources
    options --format=text --agent=text

command rule list: not read-only
    use artifact
    options --format=text --as=text
    operands read...

command rule add, remove: also write .claude/settings.local.json
    use sources
    options --format=text --to|--from=text
    operands text...

command update: also write .claude/settings.local.json
    use sources
    options --format=text

command serve: also write .claude/settings.local.json
    use artifact
    options --classifier=script --log=write --agent-name=text --settings-dir=text --protect=text

command init: also write .permc/policy.rules
    options --project=list -y|--yes

command trust: not read-only
    options --format=text --project=list --list --revoke
    operands list
    when no --list: also write .permc

command hook: not read-only
    use artifact
    options --agent=text --approve --classifier=script --log=write --log-only

command hook install, uninstall: also write .permc
    options --agent=text --project=list --approve --log=text --log-only --permission-request --to|--from=text
    operands text...

example permc pack safety => read-only
example permc rule remove deny Bash => changes, writes .claude/settings.local.json
example permc hook uninstall --agent codex => changes, writes .permc
example permc lint --fix a.rules => changes, writes a.rules
