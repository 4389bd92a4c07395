# GitHub's command line.
program gh
checked gh 2.102.0
syntax booleans short-equals
shared-options -h|--help: help
shared-options -R|--repo=repository
options --version: help

# Naming another host sends text to it.
kind repository any-case
    form https://github.com/*|github.com/*/*
    form *://*: fetches, also host {}
    form <host>:*|<host>/*/*: fetches
    form *

# A number, a branch or an address.
kind subject any-case
    form https://github.com/*|https://api.github.com/*|https://gist.github.com/*
    form http:*|https:*: fetches, also host {}
    form *

kind hostname any-case
    form github.com
    form <host>: fetches

# A file, and perhaps its label.
kind attachment
    form <read>#*|<read>

kind output
    form -
    form <write>

kind method any-case
    form delete: destroys
    form *

kind header any-case
    form x-http-method*|x-method*: publishes
    form host:*: fetches
    form *

kind field
    form *=@<read>|*

kind graphql-field
    form query=@<read>: publishes, unknown
    form query=<graphql>
    form <field>

kind raw-graphql-field
    form query=<graphql>|*

set json
    options --json=text -q|--jq=jq -t|--template=text

set format
    options --format=text -q|--jq=jq -t|--template=text

set web
    options -w|--web: not read-only, not inspects

command api: inspects
    options --allow-escape-sequences -i|--include --paginate --silent --slurp --verbose --cache=text --hostname=hostname
    options -q|--jq=jq -p|--preview=text -t|--template=text
    options -X|--method=method -F|--field=field -f|--raw-field=text -H|--header=header --input=read
    when --method and no --method=GET|get|HEAD|head|POST|post: publishes
    when --method and no --method=GET|get|HEAD|head and no operand graphql|/graphql: publishes
    # Fields and a body make the request a POST.
    when -f|-F and no --method and no operand graphql|/graphql: publishes
    when --input and no --method=GET|get: publishes
    when -f|-F|--input and no --method and no operand graphql|/graphql: implies --method=POST
    when --input and operand graphql|/graphql: publishes
    when operand graphql|/graphql: treats -f as raw-graphql-field, treats -F as graphql-field
    operands subject

command pr list|ls: read-only
    use json web
    options -d|--draft --app=text -a|--assignee=text -A|--author=text -B|--base=text -H|--head=text -l|--label=text
    options -L|--limit=text -S|--search=text -s|--state=text

command pr status: read-only
    use json
    options -c|--conflict-status

command pr view: read-only
    use json web
    options -c|--comments
    operands subject

command pr diff: read-only
    use web
    options --allow-escape-sequences --name-only --patch --color=text -e|--exclude=text
    operands subject

command pr checks: read-only
    use json web
    options --fail-fast --required --watch -i|--interval=text
    operands subject

command pr checkout|co: changes
    options --detach --recurse-submodules -b|--branch=text --worktree=write
    options -f|--force: destroys
    operands subject

command pr create|new: publishes
    use web
    options -d|--draft -e|--editor -f|--fill --fill-first --fill-verbose --no-maintainer-edit -a|--assignee=text
    options --attach=attachment -B|--base=text -b|--body=text -F|--body-file=read -H|--head=text -l|--label=text
    options -m|--milestone=text -p|--project=text -r|--reviewer=text -t|--title=text
    options -T|--template=read --recover=read
    # Even a dry run may push the branch.
    options --dry-run

command pr close: publishes
    options -d|--delete-branch -c|--comment=text
    operands subject

command pr edit: publishes
    options --remove-milestone --add-assignee=text --add-label=text --add-project=text --add-reviewer=text
    options --attach=attachment -B|--base=text -b|--body=text -F|--body-file=read -m|--milestone=text
    options --remove-assignee=text --remove-label=text --remove-project=text --remove-reviewer=text -t|--title=text
    operands subject

command pr lock: publishes
    options -r|--reason=text
    operands subject

command pr unlock: publishes
    operands subject

command pr merge: publishes
    options --admin --auto -d|--delete-branch --disable-auto -m|--merge -r|--rebase -s|--squash -A|--author-email=text
    options -b|--body=text -F|--body-file=read --match-head-commit=text -t|--subject=text
    operands subject

command pr ready: publishes
    options --undo
    operands subject

command pr reopen: publishes
    options -c|--comment=text
    operands subject

command pr revert: publishes
    options -d|--draft -b|--body=text -F|--body-file=read -t|--title=text
    operands subject

command pr review: publishes
    options -a|--approve -c|--comment -r|--request-changes -b|--body=text -F|--body-file=read
    operands subject

command pr update-branch: publishes
    options --rebase
    operands subject

command pr comment: publishes
    use web
    options --create-if-none --edit-last -e|--editor --yes --attach=attachment -b|--body=text -F|--body-file=read
    options --delete-last: destroys
    operands subject

alias gh co = gh pr checkout

command issue list|ls: read-only
    use json web
    options --app=text -a|--assignee=text -A|--author=text -l|--label=text -L|--limit=text --mention=text
    options -m|--milestone=text -S|--search=text -s|--state=text --type=text

command issue status: read-only
    use json

command issue view: read-only
    use json web
    options -c|--comments
    operands subject

command issue create|new: publishes
    use web
    options -e|--editor -a|--assignee=text --attach=attachment --blocked-by=text --blocking=text -b|--body=text
    options -F|--body-file=read -l|--label=text -m|--milestone=text --parent=text -p|--project=text -T|--template=text
    options -t|--title=text --type=text
    options --recover=read

command issue close: publishes
    options -c|--comment=text --duplicate-of=text -r|--reason=text
    operands subject...

command issue edit: publishes
    options --remove-milestone --remove-parent --remove-type --add-assignee=text --add-blocked-by=text
    options --add-blocking=text --add-label=text --add-project=text --add-sub-issue=text --attach=attachment
    options -b|--body=text -F|--body-file=read -m|--milestone=text --parent=text --remove-assignee=text
    options --remove-blocked-by=text --remove-blocking=text --remove-label=text --remove-project=text
    options --remove-sub-issue=text -t|--title=text --type=text
    operands subject...

command issue lock: publishes
    options -r|--reason=text
    operands subject...

command issue unlock, pin, unpin: publishes
    operands subject...

command issue reopen: publishes
    options -c|--comment=text
    operands subject...

command issue transfer: publishes
    operands subject...

command issue comment: publishes
    use web
    options --create-if-none --edit-last -e|--editor --yes --attach=attachment -b|--body=text -F|--body-file=read
    options --delete-last: destroys
    operands subject

command issue delete: publishes, destroys
    options --yes
    operands subject

command issue develop: publishes
    options -c|--checkout -b|--base=text --branch-repo=repository -n|--name=text --worktree=write
    options -l|--list: not publishes, inspects
    operands subject

command discussion list|ls: inspects
    use json web
    options --answered --after=text -A|--author=text -c|--category=text -l|--label=text -L|--limit=text --order=text
    options -S|--search=text --sort=text -s|--state=text
    operands subject

command discussion view: inspects
    use json web
    options -c|--comments --after=text -L|--limit=text --order=text
    operands subject

command discussion create: publishes
    options -b|--body=text -F|--body-file=read -c|--category=text -l|--label=text -t|--title=text
    operands subject

command discussion edit: publishes
    options --add-label=text -b|--body=text -F|--body-file=read -c|--category=text --remove-label=text -t|--title=text
    operands subject

command discussion comment: publishes
    options --edit --yes -b|--body=text -F|--body-file=read
    options --delete: destroys
    operands subject

command repo list|ls: read-only
    use json
    options --archived --fork --no-archived --source -l|--language=text -L|--limit=text --topic=text --visibility=text
    operands text

command repo view: read-only
    use json web
    options -b|--branch=text
    operands repository

command repo clone: fetches, changes
    options --no-upstream -u|--upstream-remote-name=text
    operands repository write -- clone-option...

# What follows -- goes to git clone, where many options run programs.
kind clone-option
    form --depth|--depth=*|--branch|--branch=*|-b|--single-branch|--filter=*|--bare|--quiet|-q|--recurse-submodules
    form -*: executes, unknown
    form *

command repo create|new: publishes
    options --add-readme -c|--clone --disable-issues --disable-wiki --include-all-branches --internal --private --public
    options --push -d|--description=text -g|--gitignore=text -l|--license=text -r|--remote=text -t|--team=text
    options -p|--template=text
    options -s|--source=read -h|--homepage=text
    operands repository

command repo fork: publishes
    options --clone --default-branch-only --remote --fork-name=text --org=text --remote-name=text
    operands repository -- clone-option...

command repo edit: publishes
    options --accept-visibility-change-consequences --allow-forking --allow-update-branch --delete-branch-on-merge
    options --enable-advanced-security --enable-auto-merge --enable-discussions --enable-issues --enable-merge-commit
    options --enable-projects --enable-rebase-merge --enable-secret-scanning --enable-secret-scanning-push-protection
    options --enable-squash-merge --enable-wiki --template --add-topic=text --default-branch=text -d|--description=text
    options --remove-topic=text --squash-merge-commit-message=text --visibility=text
    options -h|--homepage=text
    operands repository

command repo archive, unarchive, rename: publishes
    options -y|--yes
    operands repository

command repo delete: publishes, destroys
    options --yes
    operands repository

command repo sync: publishes
    options -b|--branch=text -s|--source=text
    options --force: destroys
    operands repository

command repo set-default: changes
    options -u|--unset
    options -v|--view: not changes, inspects
    operands repository

command repo read-dir: inspects
    use json
    options --ref=text
    operands text

command repo read-file: inspects
    use json
    options --allow-escape-sequences --clobber --ref=text
    options -o|--output=write
    operands text

command repo autolink list|ls: inspects
    use json web
    operands text

command repo autolink view: inspects
    use json
    operands text

command repo autolink create|new: publishes
    options -n|--numeric
    operands text text

command repo autolink delete: publishes, destroys
    options --yes
    operands text

command repo deploy-key list|ls: inspects
    use json

command repo deploy-key add: publishes
    options -w|--allow-write -t|--title=text
    operands read

command repo deploy-key delete: publishes, destroys
    operands text

command repo gitignore list|ls, view: inspects
    operands text

command repo license list|ls: inspects
    operands text

command repo license view: inspects
    use web
    operands text

command release list|ls: read-only
    use json
    options --exclude-drafts --exclude-pre-releases -L|--limit=text -O|--order=text
    operands text

command release view: read-only
    use json web
    operands text

command release create|new: publishes
    options -d|--draft --fail-on-no-commits --generate-notes --latest --notes-from-tag -p|--prerelease --verify-tag
    options --discussion-category=text -n|--notes=text -F|--notes-file=read --notes-start-tag=text --target=text
    options -t|--title=text
    operands text attachment...

command release upload: publishes
    options --clobber
    operands text attachment...

command release edit: publishes
    options --draft --latest --prerelease --verify-tag --discussion-category=text -n|--notes=text -F|--notes-file=read
    options --tag=text --target=text -t|--title=text
    operands text

command release delete: publishes, destroys
    options --cleanup-tag -y|--yes
    operands text text

command release delete-asset: publishes, destroys
    options -y|--yes
    operands text text

command release download: inspects, changes
    options --allow-escape-sequences --clobber --skip-existing -A|--archive=text -p|--pattern=text
    options -D|--dir=write -O|--output=output
    operands text

command release verify, verify-asset: inspects
    use format
    operands text read

command run list|ls: read-only
    use json
    options -a|--all -b|--branch=text -c|--commit=text --created=text -e|--event=text -L|--limit=text -s|--status=text
    options -u|--user=text -w|--workflow=text
    operands text

command run view: read-only
    use json web
    options --exit-status --log --log-failed -v|--verbose -a|--attempt=text -j|--job=text
    operands text

command run watch: read-only
    options --compact --exit-status -i|--interval=text
    operands text

command run cancel: publishes
    options --force
    operands text

command run rerun: publishes
    options -d|--debug --failed -j|--job=text
    operands text

command run delete: publishes, destroys
    operands text

command run download: inspects, changes
    options -n|--name=text -p|--pattern=text
    options -D|--dir=write
    operands text

command workflow list|ls: read-only
    use json
    options -a|--all -L|--limit=text
    operands text

command workflow view: read-only
    use web
    options -y|--yaml -r|--ref=text
    operands text

command workflow enable, disable: publishes
    operands text

command workflow run: publishes
    options --json -f|--raw-field=text -r|--ref=text
    options -F|--field=field
    operands text

command cache list|ls: inspects
    use json
    options -k|--key=text -L|--limit=text -O|--order=text -r|--ref=text -S|--sort=text

command cache delete: publishes, destroys
    options -a|--all -r|--ref=text
    options --succeed-on-no-caches
    operands text

command search code: inspects
    use json web
    options --extension=text --filename=text --language=text -L|--limit=text --match=text --owner=text --size=text
    operands text...

command search commits: inspects
    use json web
    options --merge --author=text --author-date=text --author-email=text --author-name=text --committer=text
    options --committer-date=text --committer-email=text --committer-name=text --hash=text -L|--limit=text --order=text
    options --owner=text --parent=text --sort=text --tree=text --visibility=text
    operands text...

command search issues: inspects
    use json web
    options --archived --include-prs --locked --no-assignee --no-label --no-milestone --no-project --app=text
    options --assignee=text --author=text --closed=text --commenter=text --comments=text --created=text
    options --interactions=text --involves=text --label=text --language=text -L|--limit=text --match=text
    options --mentions=text --milestone=text --order=text --owner=text --project=text --reactions=text
    options --search-type=text --sort=text --state=text --team-mentions=text --updated=text --visibility=text
    operands text...

command search prs: inspects
    use json web
    options --archived --draft --locked --merged --no-assignee --no-label --no-milestone --no-project --app=text
    options --assignee=text --author=text -B|--base=text --checks=text --closed=text --commenter=text --comments=text
    options --created=text -H|--head=text --interactions=text --involves=text --label=text --language=text
    options -L|--limit=text --match=text --mentions=text --merged-at=text --milestone=text --order=text --owner=text
    options --project=text --reactions=text --review=text --review-requested=text --reviewed-by=text --sort=text
    options --state=text --team-mentions=text --updated=text --visibility=text
    operands text...

command search repos: inspects
    use json web
    options --archived --created=text --followers=text --forks=text --good-first-issues=text --help-wanted-issues=text
    options --include-forks=text --language=text --license=text -L|--limit=text --match=text --number-topics=text
    options --order=text --owner=text --size=text --sort=text --stars=text --topic=text --updated=text --visibility=text
    operands text...

command status: inspects
    options -e|--exclude=text -o|--org=text

command org list|ls: inspects
    options -L|--limit=text

command label list|ls: inspects
    use json web
    options -L|--limit=text --order=text -S|--search=text --sort=text

command label create: publishes
    options -f|--force -c|--color=text -d|--description=text
    operands text

command label edit: publishes
    options -c|--color=text -d|--description=text -n|--name=text
    operands text

command label clone: publishes
    options -f|--force
    operands text

command label delete: publishes, destroys
    options --yes
    operands text

command ruleset|rs list|ls: inspects
    use web
    options -p|--parents -L|--limit=text -o|--org=text
    operands text

command ruleset|rs view: inspects
    use web
    options -p|--parents -o|--org=text
    operands text

command ruleset|rs check: inspects
    use web
    options --default
    operands text

command gist list|ls: inspects
    options --include-content --public --secret --filter=text -L|--limit=text
    operands subject

command gist view: inspects
    use web
    options --allow-escape-sequences --files -r|--raw -f|--filename=text
    operands subject

command gist create|new: publishes
    use web
    options -p|--public -d|--desc=text -f|--filename=text
    operands read...

command gist edit: publishes
    options -d|--desc=text -f|--filename=text
    options -a|--add=read
    options -r|--remove=text: destroys
    operands subject read

command gist rename: publishes
    operands subject text text

command gist delete: publishes, destroys
    options --yes
    operands subject

command gist clone: fetches, changes
    operands subject write -- clone-option...

command project list|ls: inspects
    use format web
    options --closed -L|--limit=text --owner=text
    operands text

command project view: inspects
    use format web
    options --owner=text
    operands text

command project field-list: inspects
    use format
    options -L|--limit=text --owner=text
    operands text

command project item-list: inspects
    use format
    options --field=text --field-id=text -L|--limit=text --owner=text --query=text
    operands text

command project close: publishes
    use format
    options --undo --owner=text
    operands text

command project copy: publishes
    use format
    options --drafts --source-owner=text --target-owner=text --title=text
    operands text

command project create: publishes
    use format
    options --owner=text --title=text
    operands text

command project edit: publishes
    use format
    options -d|--description=text --owner=text --readme=text --title=text --visibility=text
    operands text

command project field-create: publishes
    use format
    options --data-type=text --name=text --owner=text --single-select-options=text
    operands text

command project item-add: publishes
    use format
    options --owner=text --url=text
    operands text

command project item-archive: publishes
    use format
    options --undo --id=text --owner=text
    operands text

command project item-create: publishes
    use format
    options --body=text --owner=text --title=text
    operands text

command project item-edit: publishes
    use format
    options --clear --body=text --date=text --field=text --field-id=text --id=text --iteration-id=text --number=text
    options --owner=text --project-id=text --single-select-option-id=text --text=text --title=text --url=text
    options --value=text
    operands text

command project link, unlink: publishes
    options --owner=text -T|--team=text
    operands text

command project mark-template: publishes
    use format
    options --undo --owner=text
    operands text

command project delete: publishes, destroys
    use format
    options --owner=text
    operands text

command project field-delete: publishes, destroys
    use format
    options --id=text
    operands text

command project item-delete: publishes, destroys
    use format
    options --id=text --owner=text
    operands text

command secret list|ls: inspects
    use json
    options -u|--user -a|--app=text -e|--env=text -o|--org=text

command secret set: publishes
    options --no-repos-selected --no-store -u|--user -a|--app=text -b|--body=text -e|--env=text -f|--env-file=read
    options -o|--org=text -r|--repos=text -v|--visibility=text
    operands text

command secret delete|remove: publishes, destroys
    options -u|--user -a|--app=text -e|--env=text -o|--org=text
    operands text

command variable list|ls, get: inspects
    use json
    options -e|--env=text -o|--org=text
    operands text

command variable set: publishes
    options -b|--body=text -e|--env=text -f|--env-file=read -o|--org=text -r|--repos=text -v|--visibility=text
    operands text

command variable delete|remove: publishes, destroys
    options -e|--env=text -o|--org=text
    operands text

command ssh-key list|ls: inspects
command ssh-key add: publishes
    options -t|--title=text --type=text
    operands read

command ssh-key delete: publishes, destroys
    options -y|--yes
    operands text

command gpg-key list|ls: inspects
command gpg-key add: publishes
    options -t|--title=text
    operands read

command gpg-key delete: publishes, destroys
    options -y|--yes
    operands text

command auth status: inspects
    options -a|--active -h|--hostname=hostname --jq=jq --json=text --template=text
    options -t|--show-token: reveals

command auth token: reveals
    options -h|--hostname=hostname -u|--user=text

command auth login: changes
    use web
    options -c|--clipboard --insecure-storage --skip-ssh-key --with-token -p|--git-protocol=text -h|--hostname=hostname
    options -s|--scopes=text

command auth logout: changes
    options -h|--hostname=hostname -u|--user=text

command auth refresh: changes
    options -c|--clipboard --insecure-storage --reset-scopes -h|--hostname=hostname -r|--remove-scopes=text
    options -s|--scopes=text

command auth switch: changes
    options -h|--hostname=hostname -u|--user=text

command auth setup-git: changes
    options -h|--hostname=hostname
    options -f|--force

command auth git-credential: reveals
    operands text

command config list|ls: read-only
    options -h|--host=text

command config get: read-only
    options -h|--host=text
    operands config-key

command config clear-cache: changes
command config set: changes
    options -h|--host=text
    when no operand git_protocol|prompt|prefer_editor_prompt|color_labels|accessible_*|spinner|telemetry: executes
    operands text text

kind config-key
    form *token*: reveals
    form *

command alias list|ls: read-only
command alias delete: changes
    options --all
    operands text

command alias set: changes, executes
    options --clobber -s|--shell
    operands text text

command alias import: changes, executes
    options --clobber
    operands read

command extension|extensions|ext list|ls: inspects
command extension|extensions|ext search: inspects
    use json web
    options --license=text -L|--limit=text --order=text --owner=text --sort=text
    operands text...

command extension|extensions|ext install: installs
    options --force --pin=text
    operands text

command extension|extensions|ext upgrade: installs
    options --all --dry-run --force
    operands text

command extension|extensions|ext browse: installs
    options --debug -s|--single-column

command extension|extensions|ext create: changes
    options --precompiled=text
    operands text

command extension|extensions|ext remove|uninstall: changes
    operands text

command extension exec: executes
    syntax no-options
    operands argument...

command skill|skills list|ls: read-only
    use json
    options --agent=text --scope=text
    options --dir=list

command skill search: inspects
    use json
    options -L|--limit=text --owner=text --page=text
    operands text...

command skill preview|show: inspects
    options --allow-hidden-dirs
    operands repository text

command skill install|add: installs
    options --all --allow-hidden-dirs -f|--force --from-local --upstream --agent=text --pin=text --scope=text
    options --dir=write
    operands text...

command skill update: installs
    options --all --dry-run --force --unpin
    options --dir=write
    operands text...

command skill publish: publishes
    options --dry-run --fix --tag=text
    operands read

command attestation|at verify: inspects
    use format
    options --bundle-from-oci --deny-self-hosted-runners --no-public-good -b|--bundle=read --cert-identity=text
    options -i|--cert-identity-regex=text --cert-oidc-issuer=text --custom-trusted-root=use -d|--digest-alg=text
    options --hostname=hostname -L|--limit=text -o|--owner=text --predicate-type=text --signer-digest=text
    options --signer-repo=text --signer-workflow=text --source-digest=text --source-ref=text
    operands read

command attestation download: inspects, changes
    options -d|--digest-alg=text --hostname=hostname -L|--limit=text -o|--owner=text --predicate-type=text
    operands read

command attestation trusted-root: inspects
    options --verify-only --hostname=hostname --tuf-root=use
    options --tuf-url=host: fetches

command codespace|cs list|ls: inspects
    use json web
    options -L|--limit=text -o|--org=text -u|--user=text

command codespace|cs view: inspects
    use json
    options -c|--codespace=text --repo-owner=text

# These start the codespace.
command codespace logs: publishes
    options -f|--follow -c|--codespace=text --repo-owner=text

command codespace ports: publishes
    use json
    options -c|--codespace=text --repo-owner=text

command codespace ports forward: publishes
    options --all-interfaces
    operands text...

command codespace ports visibility: publishes
    operands text...

command codespace create: publishes
    use web
    options --default-permissions -s|--status -b|--branch=text --devcontainer-path=text -d|--display-name=text
    options --idle-timeout=text -l|--location=text -m|--machine=text --retention-period=text

command codespace edit: publishes
    options -c|--codespace=text -d|--display-name=text -m|--machine=text --repo-owner=text

command codespace stop: publishes
    options -c|--codespace=text -o|--org=text --repo-owner=text -u|--user=text

command codespace code: publishes
    use web
    options --insiders -c|--codespace=text --repo-owner=text

command codespace jupyter: publishes
    options -c|--codespace=text --repo-owner=text

command codespace delete: publishes, destroys
    options --all -f|--force -c|--codespace=text --days=text -o|--org=text --repo-owner=text -u|--user=text

command codespace rebuild: publishes, destroys
    options --full -c|--codespace=text --repo-owner=text

command codespace ssh: executes
    options --config -d|--debug -c|--codespace=text --debug-file=write --profile=text --repo-owner=text
    options --server-port=text
    operands argument...

command codespace cp: publishes, changes
    options -c|--codespace=text -p|--profile=text --repo-owner=text
    options -e|--expand: executes
    options -r|--recursive: recursive
    operands read... write

command agent-task|agent-tasks|agent|agents list: inspects
    use json web
    options -L|--limit=text
    operands subject

command agent-task|agent-tasks|agent|agents view: inspects
    use json web
    options --follow --log
    operands subject

command agent-task create: publishes
    options --follow -b|--base=text -a|--custom-agent=text -F|--from-file=read
    operands text

command copilot: installs, executes
    syntax no-options
    operands argument...

command browse
    options -a|--actions --blame -n|--no-browser -p|--projects -r|--releases -s|--settings -w|--wiki -b|--branch=text
    options -c|--commit[=text]
    operands text

command completion: read-only
    options -s|--shell=text

command version, licenses: read-only
command help: read-only
    operands text...

example gh repo delete a/b --yes => publishes, destroys
example gh auth token => reveals
example gh pr merge 1 --squash => publishes
example gh alias set -s x ./x.sh => changes, executes
example gh extension install a/gh-b => installs
example gh api -X DELETE repos/a/b => publishes, destroys
example gh api repos/a/b/issues -f title=c => publishes
example gh api repos/a/b/pulls --paginate --jq '.[].title' => inspects
example gh api -X GET search/issues -f q=bug => inspects
example gh api -X GET -X POST a => publishes
example gh api --input a.json repos/a/b/issues => publishes, reads a.json
example gh api graphql -F n=1 -f query='query { viewer { login } }' => inspects
example gh api graphql -f query='mutation { addStar(input: {}) { id } }' => publishes
example gh api graphql -F query=@q.graphql => publishes, unknown, reads q.graphql
example gh api https://example.com/x => inspects, fetches
example gh pr ls -R a/b --json title -q '.[].title' => read-only
example gh pr view 1 --jq env --json title => reveals
example gh pr view https://github.com/a/b/pull/1 => read-only
example gh pr view --web => nothing
example gh pr list --repo=example.com/a/b => fetches
example gh run list -w ci.yml => read-only
example gh auth status -t => inspects, reveals
example gh gist create .env => publishes, reads .env
example gh release create v1 'app.zip#The app' => publishes, reads app.zip
example gh issue delete 1 --yes => publishes, destroys
example gh release delete v1 --yes => publishes, destroys
