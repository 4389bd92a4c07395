# Git, the version control system.
program git: obeys-repository
checked git 2.56.0
syntax abbreviations negations
shared-options -h|--help: help
options -v|--version --html-path --man-path --info-path: help
options -P|--no-pager --no-optional-locks --literal-pathspecs --no-replace-objects --no-advice --no-lazy-fetch
options -C=directory -c=setting
options -p|--paginate --bare --glob-pathspecs --noglob-pathspecs --icase-pathspecs --namespace=text: not read-only
options --attr-source=text --shallow-file=use: not read-only
# These choose another configuration, or move what the paths mean.
options --work-tree=text --super-prefix=text: unknown
options --git-dir=text: unknown, diverts
options --config-env=text: uncertain, diverts
options --exec-path[=exec-path]: not read-only

kind exec-path
    form *: executes

# A setting, as -c takes it.
kind setting any-case
    form alias.*=!<script>: uncertain
    form alias.*|include.*|includeif.*|help.autocorrect*: uncertain, executes
    form core.sshcommand=<program>|core.gitproxy=<program>: diverts
    form http.*proxy*|http.*curloptresolve*|remote.*.proxy*|remote.*url=*|url.*: unknown, diverts
    form core.pager=<pager>|pager.*=<pager>|core.editor=<editor>|sequence.editor=<editor>
    form core.fsmonitor=false|core.fsmonitor=|credential.helper=
    form *.pager=<program>|*.editor=<program>|*.fsmonitor=<program>|*.external=<program>|*.textconv=<program>
    form *.askpass=<program>|*.helper=<program>|*cmd=<program>|*command=<program>|*.driver=<program>|*.program=<program>
    form *.gitproxy=<program>|*.uploadpack=<program>|*.receivepack=<program>|*.difffilter=<program>
    form *.packobjectshook=<program>|*.tunnel=<program>|filter.*=<program>|*tool.*.path=<program>
    form browser.*.path=<program>|man.*.path=<program>|submodule.*.update=!<script>
    form color.*|advice.*|core.quotepath|core.quotepath=*|core.abbrev=*
    form <new-key>=*|<new-key>: not read-only

kind pager
    form cat||false
    form <script>

kind editor
    form true|:|cat
    form <script>

kind program
    form !<script>|<script>

# A key that is being set. Few are listed as harmless, since so many name a program or redirect a remote.
kind new-key any-case
    form alias.*|include.*|includeif.*|help.autocorrect|pager.*|filter.*|hook.*|protocol.allow: executes
    form protocol.*.allow|*.pager|*.editor|*.fsmonitor|*.external|*.textconv|*.askpass|*.helper|*cmd|*command: executes
    form *.driver|*.program|*.gitproxy|*.uploadpack|*.receivepack|*.difffilter|*.packobjectshook|*.tunnel: executes
    form *tool.*.path|browser.*.path|man.*.path|core.hookspath|init.templatedir|submodule.*.update: executes
    form remote.*.vcs|sendemail.*smtpserver|instaweb.*|safe.*: executes
    form user.*|author.*|committer.*|color.*|advice.*|column.*|i18n.*|log.*|status.*|grep.*|rerere.*|rebase.*|push.*
    form fetch.*|index.*|feature.*|pack.*|pretty.*|versionsort.*|tag.*|stash.*|checkout.*|apply.*|am.*
    form init.defaultbranch|pull.rebase|pull.ff|pull.autostash|commit.gpgsign|commit.verbose|commit.cleanup|gpg.format
    form gc.auto|maintenance.auto|merge.ff|merge.conflictstyle|merge.renames|merge.renamelimit|merge.log|merge.autostash
    form diff.algorithm|diff.renames|diff.renamelimit|diff.noprefix|diff.mnemonicprefix|diff.colormoved|diff.context
    form diff.submodule|diff.relative|branch.sort|branch.autosetup*|branch.*.merge|branch.*.rebase|branch.*.description
    form remote.*.fetch|remote.*.prune|submodule.recurse|protocol.version|http.postbuffer|http.version|http.lowspeed*
    form core.autocrlf|core.safecrlf|core.eol|core.filemode|core.ignorecase|core.symlinks|core.longpaths|core.quotepath
    form core.abbrev|core.whitespace|core.commentchar|core.compression|core.precomposeunicode|core.preloadindex
    form core.untrackedcache|core.sparsecheckout*|core.excludesfile

kind new-pager
    form cat||false
    form *: executes

# A key that is being read.
kind key any-case
    form *token*|*pass*|*secret*|*extraheader*|*apikey*|*api-key*: reveals
    form *.*

kind key-pattern any-case
    form *\|*|*token*|*pass*|*secret*: reveals
    form ^<key-pattern>|user|alias|branch|remote|core|submodule|color
    form user.*|alias.*|branch.*|remote.*|core.*|submodule.*|color.*|user\\.*|alias\\.*|branch\\.*|remote\\.*|core\\.*
    form submodule\\.*|color\\.*
    form *: reveals

# A configured remote, a path or an address. An address could carry text away, and ext:: names a program.
kind repository
    form ext::*: executes, diverts
    form *::*: unknown
    form file://*: not read-only
    form *://*: fetches, also host {}
    form <host>:*: fetches
    form */*|*.*|*@*: not read-only
    form *

# Rules compare a refspec by the branch that it changes.
kind refspec
    form :
    form +<refspec>: implies --force, destroys
    form :<destination-ref>: implies --delete, destroys
    form *:<destination-ref>|<destination-ref>

kind destination-ref
    form refs/heads/<name>|heads/<name>|<name>

# Any other strategy is a program named git-merge-NAME.
kind strategy
    form ort|recursive|resolve|octopus|ours|subtree
    form *: executes

kind line-range
    form --output=<write>
    form --output<output-rest>|*:<line-range>|<revision>

# Git reads these options in several passes, and opens --output before it refuses a line. So in
# "git log -pn --output=a" a word that seems to be a value empties a file.
kind value
    form --output<output-rest>|-L<line-range>|*

# The same where git may really miss the option, so that a computed word is not harmless either.
kind stray-value
    form --output=<write>|<value>

kind output-rest
    form =<write>

kind order-file
    form --output=<write>
    form --output<output-rest>|<revision>

# The name of a file's object stands for its content in the next command.
kind object
    form *:*: prints anything
    form *

kind overwritten
    form <write>: destroys

# Git prints the lines of such a file that name no path.
set pathspec-file
    options --pathspec-from-file=read --pathspec-file-nul

set strategies
    options -s|--strategy=strategy -X|--strategy-option=text

set diff
    options --output=write -O=order-file --diff-filter=value --stat-width=value --stat-name-width=value
    options --stat-graph-width=value --stat-count=value --ws-error-highlight=value --src-prefix=value --dst-prefix=value
    options --line-prefix=value --inter-hunk-context=value --output-indicator-new=value --output-indicator-old=value
    options --output-indicator-context=value -l=value -I|--ignore-matching-lines=value --diff-algorithm=value
    options --anchored=value --word-diff-regex=value --color-moved-ws=value -S=value -G=value --rotate-to=value
    options --skip-to=value --find-object=value --max-depth=stray-value --no-color --no-ext-diff --no-textconv
    options --ext-diff --textconv: not read-only
    options -p|--patch -s|--no-patch -u -W|--function-context --raw --patch-with-raw --patch-with-stat --numstat
    options --shortstat --cumulative --check --summary --name-only --name-status --compact-summary --binary --full-index
    options -z --no-prefix --default-prefix -D|--irreversible-delete --find-copies-harder --no-renames --rename-empty
    options --follow --minimal -w|--ignore-all-space -b|--ignore-space-change --ignore-space-at-eol --ignore-cr-at-eol
    options --ignore-blank-lines --indent-heuristic --patience --histogram -a|--text -R --exit-code --quiet
    options --ita-invisible-in-index --ita-visible-in-index --pickaxe-all --pickaxe-regex -U|--unified[=text]
    options -X|--dirstat[=text] --dirstat-by-file[=text] --stat[=text] --color[=text] --abbrev[=text]
    options -B|--break-rewrites[=text] -M|--find-renames[=text] -C|--find-copies[=text] --word-diff[=text]
    options --color-words[=text] --color-moved[=text] --relative[=text] --ignore-submodules[=text] --submodule[=text]

set walk
    use diff
    options -NUMBER -n|--max-count=value --max-count-oldest=stray-value --skip=value --since|--after=value
    options --until|--before=value --since-as-filter=stray-value --max-age=value --min-age=value --author=value
    options --committer=value --grep=value --grep-reflog=value --glob=value --exclude=value --exclude-hidden=stray-value
    options --encoding=value --date=value --diff-merges=value --default=value
    # Some of these need a value, but never take it from the next word.
    options --min-parents[=text] --max-parents[=text] --branches[=text] --tags[=text] --remotes[=text]
    options --ancestry-path[=text] --no-walk[=text] --pretty[=text] --format[=text] --expand-tabs[=text] --notes[=text]
    options --show-notes[=text] --show-linear-break[=text] --graph-lane-limit[=text] --unpacked[=text] --filter[=text]
    options --all-match --invert-grep -i|--regexp-ignore-case --basic-regexp -E|--extended-regexp -F|--fixed-strings
    options -P|--perl-regexp --remove-empty --merges --no-merges --first-parent --exclude-first-parent-only
    options --maximal-only --not --all --reflog --alternate-refs --single-worktree --ignore-missing --bisect --stdin
    options --cherry-mark --cherry-pick --left-only --right-only --cherry -g|--walk-reflogs --merge --boundary
    options --simplify-by-decoration --show-pulls --full-history --dense --sparse --simplify-merges --date-order
    options --author-date-order --topo-order --reverse --do-walk --abbrev-commit --oneline --show-notes-by-default
    options --standard-notes --relative-date --parents --children --left-right --graph --graph-indent --full-diff
    options --log-size --count -m -c --cc --dd --remerge-diff --combined-all-paths -t -r -v --root --always
    options --no-commit-id --objects --objects-edge --objects-edge-aggressive --indexed-objects --in-commit-order
    options --exclude-promisor-objects
    options --show-signature: not read-only

# The files that a log names are read only if it shows their changes.
set patches
    when -p|-u|-c|--cc|--dd|--patch-with-stat|--patch-with-raw|-W|--binary|--remerge-diff|--check: operands revision...
    when -U|--diff-merges|--word-diff|--word-diff-regex|--color-words: operands revision...

# Only the options of a diff can form a cluster. After any other cluster, the next word is read as an option.
set clusters
    when -p|-s|-u|-W|-z|-D|-w|-b|-a|-R|-i|-E|-F|-P|-g|-m|-c|-t|-r|-v: treats -n as stray-value
    when -i|-E|-F|-P|-g|-m|-c|-t|-r|-v: treats -S as stray-value, treats -G as stray-value
    when -i|-E|-F|-P|-g|-m|-c|-t|-r|-v: treats -I as stray-value, treats -l as stray-value

set quiet-clusters
    use clusters
    when -q: treats -n as stray-value, treats -S as stray-value, treats -G as stray-value
    when -q: treats -I as stray-value, treats -l as stray-value

set log
    use walk quiet-clusters
    options -q|--quiet --source --mailmap|--use-mailmap --clear-decorations --i-still-use-this --decorate[=text]
    options --decorate-refs=text --decorate-refs-exclude=text -L=line-range

# Reading history. The revision walker takes no abbreviations.
command log, whatchanged: read-only
    syntax negations
    use log patches
    operands text...

command show: read-only
    syntax negations
    use log
    operands revision...

command shortlog: read-only
    syntax negations
    use walk patches
    # Here --committer and -n take no value.
    options -e|--email
    options -c|--committer -n|--numbered -s|--summary -w[=text] --max-count=value --group=value
    operands text...

command rev-list: read-only
    syntax negations
    use walk patches clusters
    options --header --timestamp --object-names --commit-header --use-bitmap-index --bisect-vars --bisect-all
    options --filter-provided-objects --filter-print-omitted --missing-only --disk-usage[=text] --missing[=text]
    options --progress[=text]
    operands text...

command diff: read-only
    syntax negations
    analyser git-diff
    use walk quiet-clusters
    options --cached|--staged --merge-base --base --ours --theirs -q
    options --no-index: recursive
    operands revision...

command diff-tree, diff-index, diff-files: read-only
    syntax negations
    use walk quiet-clusters
    options --cached --merge-base --base --ours --theirs -q
    operands revision...

command diff-pairs: read-only
    syntax negations
    use diff

command range-diff: read-only
    syntax negations
    use diff
    options --no-dual-color --dual-color --remerge-diff --left-only --right-only -p|--patch -s|--no-patch -u
    options -W|--function-context --raw --patch-with-raw --patch-with-stat --numstat --shortstat --cumulative --check
    options --summary --name-only --name-status --compact-summary --binary --full-index -z --no-prefix --default-prefix
    options -D|--irreversible-delete --find-copies-harder --no-renames --rename-empty --follow --minimal
    options -w|--ignore-all-space -b|--ignore-space-change --ignore-space-at-eol --ignore-cr-at-eol --ignore-blank-lines
    options --indent-heuristic --patience --histogram -a|--text -R --exit-code --quiet --ita-invisible-in-index
    options --ita-visible-in-index --pickaxe-all --pickaxe-regex --creation-factor=text --notes[=text]
    options --diff-merges=text --max-memory=text -U|--unified[=text] -X|--dirstat[=text] --dirstat-by-file[=text]
    options --stat[=text] --color[=text] --abbrev[=text] -B|--break-rewrites[=text] -M|--find-renames[=text]
    options -C|--find-copies[=text] --word-diff[=text] --color-words[=text] --color-moved[=text] --relative[=text]
    options --ignore-submodules[=text] --submodule[=text]
    operands revision...

command last-modified: read-only
    options -r|--recursive -t|--show-trees -z --max-depth=text
    operands text...

command format-rev: read-only
    options -z|--null --null-input --null-output --format=text --stdin-mode=text --notes=text

command blame|pickaxe, annotate: read-only
    syntax negations
    use walk
    options --contents=read -S=read --ignore-revs-file=read -n|--show-number -l -L=text -s -p|--porcelain -w -b
    options --incremental --show-stats --progress --score-debug -f|--show-name --line-porcelain -e|--show-email
    options --color-lines --color-by-age --minimal --ignore-rev=text -C[=text] -M[=text] --abbrev[=text]
    operands revision...

command difftool
    syntax negations
    use walk
    options -x|--extcmd=script -g|--gui -t|--tool=text --cached|--staged --merge-base
    options -d|--dir-diff -y|--no-prompt --prompt --symlinks --tool-help --trust-exit-code --no-index --index
    operands revision...

command grep: read-only, recursive, skips-ignored
    analyser git-grep
    options -f=read -O|--open-files-in-pager[=script]: not read-only
    options --textconv: not read-only
    options --no-index --no-exclude-standard: includes-ignored
    options -l|--files-with-matches|--name-only -L|--files-without-match: prints paths
    options --full-name --color[=text] -c|--count --heading --break: prints anything
    options --cached --untracked --exclude-standard --recurse-submodules -v|--invert-match -i|--ignore-case
    options -w|--word-regexp -a|--text -I -r|--recursive -E|--extended-regexp -G|--basic-regexp -F|--fixed-strings
    options -P|--perl-regexp -n|--line-number --column -H -z|--null -o|--only-matching -NUMBER -p|--show-function
    options -W|--function-context --and --or --not -q|--quiet --all-match --ext-grep --max-depth=text -C|--context=text
    options -B|--before-context=text -A|--after-context=text --threads=text -e=text -m|--max-count=text
    operands text read...=.
    when -e|-f: operands read...=.

command cat-file: read-only
    options --textconv --filters --batch[=text] --batch-command[=text]: not read-only
    options --path=text
    options -e -p -t -s --allow-unknown-type --use-mailmap --mailmap -z -Z --batch-all-objects --buffer
    options --follow-symlinks --unordered --batch-check[=text]
    # An older git takes this for --filters.
    options --filter[=text]: not read-only
    operands revision...

command status: read-only
    options -v|--verbose -s|--short -b|--branch --show-stash --ahead-behind --long -z|--null --no-renames --renames
    options --porcelain[=text] -u|--untracked-files[=text] --ignored[=text] --ignore-submodules[=text] --column[=text]
    options -M|--find-renames[=text]
    operands text...
    when -v: operands revision...

command ls-files: read-only, skips-ignored, prints paths
    analyser git-paths
    # A pattern can take ignored files back in.
    options -x|--exclude=text -X|--exclude-from=revision --exclude-per-directory=revision: includes-ignored
    options -t -v -f -s|--stage -u|--unmerged --eol --resolve-undo --full-name --debug --format=text: prints anything
    options --with-tree=text --directory -k|--killed: prints anything
    options -i|--ignored: includes-ignored
    options -z -c|--cached -d|--deleted -m|--modified -o|--others --empty-directory --exclude-standard
    options --recurse-submodules --error-unmatch --deduplicate --sparse --abbrev[=text]
    operands list...=.
    when -o and no --exclude-standard: includes-ignored

command ls-tree: read-only
    options -d -r -t -z -l|--long --name-only --name-status --object-only --full-name --full-tree --format=text
    options --abbrev[=text]
    operands text...

command ls-remote: read-only
    options --upload-pack|--exec=script
    options -o|--server-option=text: not read-only
    options -q|--quiet -t|--tags -b|--branches -h|--heads --refs --get-url --exit-code --symref --sort=text
    operands repository text...

command rev-parse: read-only, prints word
    # It prints the options that it does not know.
    syntax getopt
    options --verify -q|--quiet --short[=text] --abbrev-ref[=text] --symbolic-full-name --is-inside-git-dir
    options --is-inside-work-tree --is-bare-repository --is-shallow-repository
    options --show-toplevel: prints repository
    options --parseopt --sq-quote --keep-dashdash --stop-at-non-option --stuck-long --revs-only: prints anything
    options --no-revs --flags --no-flags --sq --not --symbolic --all --local-env-vars: prints anything
    options --git-dir: prints anything, diverts
    options --git-common-dir --absolute-git-dir --shared-index-path --show-superproject-working-tree: prints anything
    options --show-cdup --show-prefix --show-ref-format --end-of-options --default=text --prefix=text: prints anything
    options --resolve-git-dir=revision --git-path=text --output-object-format[=text] --branches[=text]: prints anything
    options --tags[=text] --remotes[=text] --glob[=text] --exclude[=text] --exclude-hidden[=text]: prints anything
    options --disambiguate[=text] --path-format=text --show-object-format[=text] --since|--after[=text]: prints anything
    options --until|--before[=text]: prints anything
    operands object...
    when --: prints anything
    when --show-toplevel and operand: prints anything
    when --show-toplevel and --is-inside-git-dir|--is-inside-work-tree: prints anything
    when --show-toplevel and --is-bare-repository|--is-shallow-repository: prints anything

command merge-base: read-only, prints word
    options -a|--all --octopus --independent --is-ancestor --fork-point
    operands text...

command describe: read-only, prints word
    options --dirty[=text] --broken[=text]: prints anything
    options --contains --debug --all --tags --long --first-parent --exact-match --always --abbrev[=text]
    options --candidates=text --match=text --exclude=text
    operands text...

command symbolic-ref: read-only, prints word
    options -d|--delete -m=text: changes
    options -q|--quiet --short --recurse
    operands text text
    when 2 operands: changes

command name-rev: read-only
    options --name-only --tags --all --stdin --annotate-stdin --undefined --always --peel-tag --refs=text --exclude=text
    operands text...

command show-ref: read-only
    options --tags --branches --heads --exists --verify --head -d|--dereference -q|--quiet -s|--hash[=text]
    options --abbrev[=text] --exclude-existing[=text]
    operands text...

command show-branch: read-only
    options -a|--all -r|--remotes --list --no-name --name --current --sha1-name --merge-base --independent --topo-order
    options --topics --sparse --date-order --color[=text] --more[=text] -g|--reflog[=text]
    operands text...

command for-each-ref: read-only
    options -s|--shell -p|--perl --python --tcl --omit-empty --ignore-case --stdin --include-root-refs --count=text
    options --format=text --start-after=text --color[=text] --exclude=text --sort=text --points-at=text --merged=text
    options --no-merged=text --contains=text --no-contains=text
    operands text...

command count-objects: read-only
    options -v|--verbose -H|--human-readable

command cherry: read-only
    options -v|--verbose --abbrev[=text]
    operands text...

command check-ignore: read-only
    options -q|--quiet -v|--verbose --stdin -z -n|--non-matching --no-index --index
    operands text...

command check-attr: read-only
    options -a|--all --cached --stdin -z --source=text
    operands text...

command check-mailmap: read-only
    options --stdin --mailmap-file=read --mailmap-blob=revision
    operands text...

command check-ref-format: read-only
    options --normalize|--print --allow-onelevel --refspec-pattern --branch
    operands text...

command version: read-only
    options --build-options

command help: read-only
    options -w|--web -i|--info: not read-only
    options -a|--all --external-commands --aliases --exclude-guides -m|--man -v|--verbose -g|--guides --user-interfaces
    options --developer-interfaces -c|--config --config-for-completion --config-sections-for-completion
    options --aliases-for-completion
    operands text...

command var: read-only
    options -l: reveals
    operands text

command hash-object: read-only
    options -w: changes
    options --stdin-paths: unknown
    options --stdin --no-filters --filters --literally -t=text --path=text
    operands read...

command patch-id: read-only
    options --unstable --stable --verbatim

command stripspace: read-only
    options -s|--strip-comments -c|--comment-lines

command column: read-only
    options --command=text --mode[=text] --raw-mode=text --width=text --indent=text --nl=text --padding=text

command url-parse: read-only
    options -c|--component=text
    operands text...

command show-index: read-only
    options --object-format=text

command get-tar-commit-id: read-only
command verify-pack: read-only
    options -v|--verbose -s|--stat-only --object-format=text
    operands read...

command pack-redundant: read-only
    options --all --alt-odb --verbose --i-still-use-this
    operands text...

command fsck|fsck-objects: read-only
    options --lost-found: changes
    options -v|--verbose --unreachable --dangling --tags --root --cache --reflogs --full --connectivity-only --strict
    options --progress --name-objects --references
    operands text...

command fmt-merge-msg: read-only
    options -F|--file=read
    options --log[=text] --summary[=text] -m|--message=text --into-name=text

command repo info, structure: read-only
    options --format=text -z --all --keys --progress
    operands text...

# These run the configured signing program.
command verify-commit, verify-tag
    options -v|--verbose --raw --format=text
    operands text...

command request-pull: inspects
    options -p
    operands text repository text

# Settings.
set config-place
    options --global --system --local --worktree
    options -f|--file=revision --blob=revision: not read-only

set config-format
    options -z|--null --name-only --show-origin --show-scope --show-names -t|--type=text --bool --int --bool-or-int
    options --bool-or-str --path --expiry-date --includes --default=text --fixed-value

command config: read-only
    syntax abbreviations negations stop-at-operand
    use config-place config-format
    options --get --get-all --get-regexp -l|--list
    # A section without a key is printed whole.
    options --get-urlmatch: reveals
    options --add --replace-all --unset --unset-all --remove-section -e|--edit --comment=text: changes
    # A new name can make any key an alias.
    options --rename-section: changes, executes
    operands key text
    when --list and no --name-only: reveals
    when 2 operands and no --get|--get-all|--get-regexp: changes, operands new-key text text, treats --file as edit
    when 2 operands and operand core.pager|pager.* and no --get|--get-all: operands text new-pager
    when --get-regexp: operands key-pattern text
    when --unset|--unset-all|--remove-section|--rename-section|--edit: operands text text, treats --file as edit

command config get: read-only
    use config-place config-format
    options --all --regexp --value=text
    options --url=text: reveals
    operands key
    when --regexp: operands key-pattern

command config list: read-only
    use config-place config-format
    when no --name-only: reveals

command config set: changes
    use config-place config-format
    options -f|--file=edit --all --append --value=text --comment=text
    operands new-key text
    when operand core.pager|pager.*: operands text new-pager

command config unset, remove-section, edit: changes
    use config-place
    options -f|--file=edit --all --value=text --fixed-value
    operands text

command config rename-section: changes, executes
    use config-place
    options -f|--file=edit
    operands text text

# The index and the working tree.
command add|stage: changes, recursive, skips-ignored
    analyser git-paths
    use pathspec-file
    options -f|--force: includes-ignored
    options -n|--dry-run -v|--verbose -i|--interactive -p|--patch --auto-advance -e|--edit -u|--update --renormalize
    options --resolved -N|--intent-to-add -A|--all --ignore-removal --refresh --ignore-errors --ignore-missing --sparse
    options --warn-embedded-repo -U|--unified=text --inter-hunk-context=text --chmod=text
    operands read...
    when --all and no operand: operands read...=.
    when --dry-run and no --edit|--patch|--interactive: read-only, operands text...

command rm: changes
    use pathspec-file
    options -r: recursive
    options -n|--dry-run: read-only
    options -q|--quiet --cached -f|--force --ignore-unmatch --sparse
    # Without --force it removes only what is committed, so these are not the kind remove.
    operands write...
    when --cached|--dry-run: operands text...
    when --force and no --cached|--dry-run: destroys

command mv: changes
    options -n|--dry-run: read-only
    options -v|--verbose -f|--force -k --sparse
    operands move... destination
    when --dry-run: operands text...

command restore: changes
    use pathspec-file
    options -S|--staged -W|--worktree --ignore-unmerged --overlay -q|--quiet --progress -m|--merge -2|--ours -3|--theirs
    options -p|--patch --ignore-skip-worktree-bits -s|--source=text --recurse-submodules[=text] --conflict=text
    options -U|--unified=text --inter-hunk-context=text
    operands write...
    when --staged and no --worktree: operands text...
    when no --staged: destroys
    when --worktree: destroys

command checkout: changes
    use pathspec-file
    options -f|--force -p|--patch -2|--ours -3|--theirs --pathspec-from-file=read: destroys
    options -l --guess --overlay --auto-advance -q|--quiet --progress -m|--merge -d|--detach --overwrite-ignore
    options --ignore-other-worktrees --ignore-skip-worktree-bits -b=text -B=text --recurse-submodules[=text]
    options --conflict=text -t|--track[=text] --orphan=text -U|--unified=text --inter-hunk-context=text
    operands text... -- overwritten...
    when 2 operands and no -b|-B|--orphan: destroys
    when operand and no -b|-B|--orphan|--detach and no --: also discard {}
    # Only the repository can tell a lone path from a branch. These are no branch's name, or seldom.
    when operand .|..|./*|../*|/*|*/|:*|.*|*/.*|*.lock|*Makefile|*Dockerfile: destroys
    when operand *.go|*.mod|*.sum|*.rs|*.py|*.rb|*.php|*.java|*.kt|*.swift|*.c|*.h|*.cc|*.cpp|*.cs|*.sh|*.sql: destroys
    when operand *.js|*.jsx|*.mjs|*.ts|*.tsx|*.vue|*.svelte|*.css|*.scss|*.html|*.snap|*.tf: destroys
    when operand *.json|*.yml|*.yaml|*.toml|*.xml|*.ini|*.cfg|*.md|*.txt|*.csv|*.ipynb: destroys

command switch: changes
    options -f|--force --discard-changes: destroys
    options --guess -q|--quiet --progress -m|--merge -d|--detach --overwrite-ignore --ignore-other-worktrees
    options -c|--create=text -C|--force-create=text --recurse-submodules[=text] --conflict=text -t|--track[=text]
    options --orphan=text
    operands text text

command reset: changes
    use pathspec-file
    options --hard: destroys
    options -q|--quiet --no-refresh --refresh --mixed --soft --merge --keep -p|--patch --auto-advance -N|--intent-to-add
    options --recurse-submodules[=text] -U|--unified=text --inter-hunk-context=text
    operands text...

command clean: changes, destroys
    options -n|--dry-run: read-only
    options -q|--quiet -f|--force -i|--interactive -d -x -X -e|--exclude=text
    operands write...
    when --dry-run: operands text...

command commit: changes
    use pathspec-file
    options -F|--file=read -t|--template=read --fixup=text
    options --dry-run: dry-run
    options -q|--quiet -v|--verbose --reset-author -s|--signoff -e|--edit --status -a|--all -i|--include --interactive
    options -p|--patch -o|--only -n|--no-verify --verify --short --branch --ahead-behind --porcelain --long -z|--null
    options --amend --no-post-rewrite --post-rewrite --allow-empty --allow-empty-message --author=text --date=text
    options -m|--message=text -c|--reedit-message=text -C|--reuse-message=text --squash=text --trailer=text
    options --cleanup=text -S|--gpg-sign[=text] -U|--unified=text --inter-hunk-context=text -u|--untracked-files[=text]
    operands revision...

command apply: changes
    options --build-fake-ancestor=write
    options --unsafe-paths: unknown
    options --no-add --add --stat --allow-binary-replacement --binary --numstat --summary --check --index
    options -N|--intent-to-add --cached --apply -3|--3way --ours --theirs --union -z --ignore-space-change
    options --ignore-whitespace -R|--reverse --unidiff-zero --reject --allow-overlap -v|--verbose -q|--quiet
    options --inaccurate-eof --recount --allow-empty --exclude=text --include=text -p=text -C=text --whitespace=text
    options --directory=text
    operands read...
    when --check|--stat|--numstat|--summary and no --apply: read-only

command am: changes
    options -i|--interactive -n|--no-verify --verify -b|--binary -3|--3way -q|--quiet -s|--signoff -u|--utf8 -k|--keep
    options --keep-non-patch -m|--message-id --keep-cr -c|--scissors --ignore-space-change --ignore-whitespace --reject
    options --continue -r|--resolved --skip --abort --quit --retry --allow-empty --committer-date-is-author-date
    options --ignore-date --rerere-autoupdate --rebasing --quoted-cr=text --whitespace=text --directory=text
    options --exclude=text --include=text -C=text -p=text --patch-format=text --resolvemsg=text
    options --show-current-patch[=text] -S|--gpg-sign[=text] --empty=text
    operands read...

command stash: changes
    default push

command stash push: changes
    use pathspec-file
    options -k|--keep-index -S|--staged -p|--patch --auto-advance -q|--quiet -u|--include-untracked -a|--all
    options -U|--unified=text --inter-hunk-context=text -m|--message=text
    operands text...

command stash save: changes
    options -k|--keep-index -S|--staged -p|--patch --auto-advance -q|--quiet -u|--include-untracked -a|--all
    options -U|--unified=text --inter-hunk-context=text -m|--message=text
    operands text...

command stash pop, apply: changes
    options -q|--quiet --index --label-ours=text --label-theirs=text --label-base=text
    operands text

command stash branch, create, import: changes
    operands text...

command stash store: changes
    options -q|--quiet -m|--message=text
    operands text

command stash export: changes
    options --print --to-ref=text
    operands text...

command stash drop, clear: changes, destroys
    options -q|--quiet
    operands text

command stash list: read-only
    # It drops the --, and hands the rest to git log.
    syntax negations dashes-end-nothing
    use log patches
    operands text...

command stash show: read-only
    syntax negations
    use walk patches
    options --include-untracked --only-untracked
    operands text...

command sparse-checkout list: read-only
command sparse-checkout check-rules: read-only
    options -z --cone --rules-file=read

command sparse-checkout init, set, add, reapply, disable: changes
    options --cone --sparse-index --skip-checks --stdin
    operands text...

command sparse-checkout clean: changes, destroys
    options -f|--force -v|--verbose
    options -n|--dry-run: read-only

command worktree list: read-only
    options --porcelain -v|--verbose -z --expire=text

command worktree add: changes
    options -f|--force --orphan -d|--detach --checkout --lock -q|--quiet --track --guess-remote --relative-paths -b=text
    options -B=text --reason=text
    operands write text

command worktree move: changes
    options -f|--force --relative-paths
    operands text write

command worktree remove: changes
    options -f|--force: destroys
    operands write

command worktree prune: changes
    options -n|--dry-run: read-only
    options -v|--verbose --expire=text

command worktree lock, unlock, repair: changes
    options --reason=text --relative-paths
    operands text...

# Branches, tags and history.
command branch: read-only
    options -D: means --delete --force
    options -M: means --move --force
    options -C: means --copy --force
    options -d|--delete -m|--move -c|--copy -u|--set-upstream-to=text --unset-upstream --set-upstream: changes
    options --edit-description --delete-merged=text: changes
    options --show-current: prints word
    options --format=text: prints anything
    options --contains|--with=text --no-contains|--without=text
    options -v|--verbose -q|--quiet -r|--remotes -a|--all --omit-empty -l|--list --create-reflog --dry-run -f|--force
    options -i|--ignore-case --recurse-submodules -t|--track[=text] --color[=text] --abbrev[=text] --merged=text
    options --no-merged=text --forked=text --column[=text] --sort=text --points-at=text
    operands text...
    when operand and no --list|--contains|--no-contains|--merged|--no-merged|--points-at: changes
    when --delete and --force and no --remotes: destroys
    # The branch that is replaced loses its reflog too. One that --force only moves keeps it.
    when --move|--copy and --force and 2 operands: destroys

command tag: read-only
    options -d|--delete -a|--annotate -s|--sign -e|--edit -m|--message=text -F|--file=read -u|--local-user=text: changes
    options -v|--verify: not read-only
    options --contains|--with=text --no-contains|--without=text
    options -l|--list -f|--force --create-reflog --omit-empty -i|--ignore-case -n[=text] --trailer=text --cleanup=text
    options --column[=text] --merged=text --no-merged=text --sort=text --points-at=text --format=text --color[=text]
    operands text...
    when operand and no --list|-n|--verify|--contains|--no-contains|--merged|--no-merged|--points-at: changes

command merge: changes
    use strategies
    options -F|--file=read
    options -n --stat --summary --compact-summary --squash --commit -e|--edit --ff --ff-only --rerere-autoupdate
    options --verify-signatures -v|--verbose -q|--quiet --abort --quit --continue --allow-unrelated-histories --progress
    options --autostash --overwrite-ignore --signoff --no-verify --verify --log[=text] --cleanup=text -m|--message=text
    options --into-name=text -S|--gpg-sign[=text]
    operands text...

command rebase: changes
    use strategies
    options -x|--exec=script
    options --keep-base --no-verify --verify -q|--quiet -v|--verbose -n|--no-stat --stat --signoff
    options --committer-date-is-author-date --reset-author-date --ignore-date --ignore-whitespace -f|--force-rebase
    options --no-ff --ff --continue --skip --abort --quit --edit-todo --show-current-patch --apply -m|--merge
    options -i|--interactive -p|--preserve-merges --rerere-autoupdate -k|--keep-empty --autosquash --update-refs
    options --autostash --allow-empty-message --fork-point --root --reschedule-failed-exec --reapply-cherry-picks
    options --onto=text --trailer=text -C=text --whitespace=text --empty=text -S|--gpg-sign[=text]
    options -r|--rebase-merges[=text]
    operands text text

command cherry-pick: changes
    options --strategy=strategy
    options --quit --continue --abort --skip -n|--no-commit --commit -e|--edit -r -s|--signoff --rerere-autoupdate -x
    options --ff --allow-empty --allow-empty-message --keep-redundant-commits --cleanup=text -m|--mainline=text
    options -X|--strategy-option=text -S|--gpg-sign[=text] --empty=text
    operands text...

command revert: changes
    options --strategy=strategy
    options --quit --continue --abort --skip -n|--no-commit --commit -e|--edit -r -s|--signoff --rerere-autoupdate
    options --reference --cleanup=text -m|--mainline=text -X|--strategy-option=text -S|--gpg-sign[=text]
    operands text...

command replay: changes
    options --contained --linearize --onto=text --advance=text --revert=text --ref=text --ref-action=text
    operands text...

command history drop, fixup, reword, split: changes
    options -n|--dry-run: dry-run
    options --reedit-message --update-refs=text --empty=text
    operands text...

command mergetool: changes
    options -t|--tool=text --tool-help -y|--no-prompt -g|--gui -O[=use]
    operands text...

command rerere: changes
    options --rerere-autoupdate

command rerere status, remaining, diff: read-only
command rerere clear, forget, gc: changes
    operands text...

command bisect start: changes
    options --term-new|--term-bad=text --term-old|--term-good=text --no-checkout --first-parent
    operands text...

command bisect bad, new, good, old, skip, next, reset: changes
    operands text...

command bisect log, help: read-only
command bisect terms: read-only
    options --term-good|--term-old --term-bad|--term-new

command bisect replay: changes
    operands read

command bisect run: changes, executes
    options --reset-when-found[=text]
    operands command

# Its words can name any program to view with.
command bisect visualize|view
    operands text...
    when operand: executes

command notes: read-only
    options --ref=text

command notes list, show, get-ref: read-only
    operands text

command notes add, append, edit: changes
    options -F|--file=read
    options -e|--edit --allow-empty -f|--force --stripspace -m|--message=text -c|--reedit-message=text
    options -C|--reuse-message=text --separator[=text]
    operands text

command notes copy: changes
    options -f|--force --stdin --for-rewrite=text
    operands text...

command notes merge: changes
    options -v|--verbose -q|--quiet --commit --abort -s|--strategy=text
    operands text

command notes remove, prune: changes
    options --ignore-missing --stdin -n|--dry-run -v|--verbose
    operands text...

command replace: read-only
    options -d|--delete -e|--edit -g|--graft --convert-graft-file: changes
    options -l|--list -f|--force --raw --format=text
    operands text...
    when operand and no --list: changes

command reflog: read-only
    default show

command reflog show: read-only
    syntax negations
    use log patches
    operands text...

command reflog list, exists: read-only
    operands text

command reflog write: changes
    operands text...

command reflog expire, delete, drop: changes, destroys
    options -n|--dry-run: dry-run
    options --rewrite --updateref --verbose --stale-fix --all --single-worktree --expire=text --expire-unreachable=text
    operands text...

command filter-branch: changes, destroys
    options --setup=script --env-filter=script --tree-filter=script --index-filter=script --parent-filter=script
    options --msg-filter=script --commit-filter=script --tag-name-filter=script
    options --subdirectory-filter=text --original=text --state-branch=text -d=write -f|--force --prune-empty
    options --remap-to-ancestor --all
    operands text...

# Not a part of git, but its manual recommends it.
command filter-repo: changes, destroys
    options --analyze --dry-run: not destroys
    options -f|--force --invert-paths --partial --use-base-name --sensitive-data-removal --path=text --path-glob=text
    options --path-regex=text --path-rename=text --subdirectory-filter=text --to-subdirectory-filter=text
    options --tag-rename=text --strip-blobs-bigger-than=text --refs=text --paths-from-file=read --replace-text=read
    options --replace-message=read --mailmap=read
    options --filename-callback=code --message-callback=code --name-callback=code --email-callback=code
    options --refname-callback=code --blob-callback=code --commit-callback=code --tag-callback=code
    options --reset-callback=code

# Remotes.
command clone: fetches, changes
    options -u|--upload-pack=script -c|--config=setting --separate-git-dir=write --bundle-uri=host
    # A template brings its hooks.
    options --template=use: executes
    options -v|--verbose -q|--quiet --progress --reject-shallow -n|--no-checkout --checkout --bare --naked --mirror
    options -l|--local --no-hardlinks --hardlinks -s|--shared --dissociate --single-branch --tags --shallow-submodules
    options -4|--ipv4 -6|--ipv6 --also-filter-submodules --remote-submodules --sparse --recurse-submodules[=text]
    options --recursive[=text] -j|--jobs=text --reference=text --reference-if-able=text -o|--origin=text
    options -b|--branch=text --revision=text --depth=text --shallow-since=text --shallow-exclude=text --ref-format=text
    options --server-option=text --filter=text
    operands repository write

command init|init-db: changes
    options --separate-git-dir=write
    options --template=use: executes
    options --bare -q|--quiet --shared[=text] -b|--initial-branch=text --object-format=text --ref-format=text
    operands write

command fetch: changes
    options --upload-pack=script
    options --dry-run: dry-run
    options -v|--verbose -q|--quiet --all --set-upstream -a|--append --atomic -f|--force -m|--multiple -t|--tags -n
    options --prefetch -p|--prune -P|--prune-tags --porcelain --write-fetch-head -k|--keep -u|--update-head-ok
    options --progress --unshallow --refetch --update-shallow -4|--ipv4 -6|--ipv6 --negotiate-only --auto-maintenance
    options --auto-gc --show-forced-updates --write-commit-graph --stdin -j|--jobs=text --recurse-submodules[=text]
    options --depth=text --shallow-since=text --shallow-exclude=text --deepen=text --submodule-prefix=text
    options --recurse-submodules-default=text --refmap=text -o|--server-option=text --negotiation-restrict=text
    options --negotiation-tip=text --negotiation-include=text --filter=text
    operands repository fetched...
    when --multiple: operands repository...

kind fetched
    form +*: implies --force
    form *

command pull: changes
    use strategies
    options --upload-pack=script
    options -v|--verbose -q|--quiet --progress -n --stat --summary --compact-summary --squash --commit --edit --ff
    options --ff-only --verify --verify-signatures --autostash --allow-unrelated-histories --all -a|--append -f|--force
    options -t|--tags -p|--prune --dry-run -k|--keep --unshallow --update-shallow -4|--ipv4 -6|--ipv6
    options --show-forced-updates --set-upstream --recurse-submodules[=text] -r|--rebase[=text] --log[=text]
    options --signoff[=text] --cleanup=text -S|--gpg-sign[=text] -j|--jobs[=text] --depth=text --shallow-since=text
    options --shallow-exclude=text --deepen=text --refmap=text -o|--server-option=text --negotiation-restrict=text
    options --negotiation-tip=text --negotiation-include=text
    operands repository text...

command backfill: changes
    options --sparse --include-edges --min-batch-size=text
    operands text...

command push: publishes
    options -f|--force -d|--delete --prune: destroys
    options --mirror: implies --force --prune
    options -n|--dry-run: dry-run
    options --receive-pack|--exec=script --repo=repository --all|--branches
    options -v|--verbose -q|--quiet --tags --porcelain --force-if-includes --thin -u|--set-upstream --progress
    options --no-verify --verify --follow-tags --atomic -4|--ipv4 -6|--ipv6 --force-with-lease[=text]
    options --recurse-submodules=text --signed[=text] -o|--push-option=text
    operands repository refspec...

command remote: read-only
    options -v|--verbose

command remote get-url: read-only
    options --push --all
    operands text

command remote show: inspects
    options -n: read-only
    operands repository...

command remote add: changes
    options -f|--fetch --tags -t|--track=text -m|--master=text --mirror[=text]
    operands text repository

command remote set-url: changes
    options --push --add --delete
    operands text repository text

command remote rename, remove|rm, set-head, set-branches: changes
    options --progress -a|--auto -d|--delete --add
    operands text...

command remote prune, update: changes
    options -p|--prune
    options -n|--dry-run: dry-run
    operands repository...

command submodule: read-only
    shared-options -q|--quiet
    options --cached

command submodule status: read-only
    options --cached --recursive
    operands text...

command submodule summary: read-only
    options --cached --files -n|--summary-limit=text
    operands text...

command submodule add: fetches, changes
    options -f|--force --progress --dissociate -b|--branch=text --name=text --reference=text --ref-format=text
    options --depth=text
    operands repository write

command submodule update: changes
    options -f|--force: destroys
    options --init --remote -N|--no-fetch --checkout -m|--merge -r|--rebase --recursive --recommend-shallow
    options --single-branch --progress --dissociate --require-init --reference=text --ref-format=text --depth=text
    options -j|--jobs=text --filter=text
    operands text...

command submodule deinit: changes
    options -f|--force: destroys
    options --all
    operands text...

command submodule init, sync, absorbgitdirs, set-branch: changes
    options --recursive -d|--default -b|--branch=text
    operands text...

command submodule set-url: changes
    operands text repository

command submodule foreach
    options --recursive
    operands shell-words

set subtree
    options -P|--prefix=text -m|--message=text -b|--branch=text --annotate=text --onto=text --squash --rejoin
    options --ignore-joins -q|--quiet -d|--debug

command subtree add, pull: changes
    use subtree
    operands repository text

command subtree merge, split: changes
    use subtree
    operands text repository

command subtree push: publishes
    use subtree
    operands repository destination-ref

# Git LFS is a separate program, which git runs as a subcommand.
command lfs ls-files, status, version, env
    options -l|--long -s|--size -a|--all -n|--name-only --json --porcelain
    operands text...

command lfs install, uninstall, track, untrack, fetch, pull, checkout: changes
    options --local --skip-smudge --all -I|--include=text -X|--exclude=text
    operands text...

command lfs push, lock, unlock: publishes
    options --all
    operands text...

command lfs prune: changes, destroys
    options -d|--dry-run: dry-run

command lfs migrate import, export: changes, destroys

# Archives and mail.
command archive: recursive
    options -o|--output=write --add-file=read --exec=script --remote=repository
    options --worktree-attributes -v|--verbose -NUMBER -l|--list --format=text --prefix=text --add-virtual-file=text
    options --mtime=text
    operands revision...

command bundle create: changes
    use walk
    options -q|--quiet --progress --all-progress --all-progress-implied --version=text
    operands write text...

command bundle verify, list-heads: read-only
    options -q|--quiet
    operands read text...

command bundle unbundle: changes
    options --progress
    operands read text...

command format-patch: changes
    syntax negations
    use walk
    options -o|--output-directory=write --description-file=read --signature-file=read -n|--numbered
    options -v|--reroll-count=text --cc=text -s|--signoff -q|--quiet
    options --stdout: not changes
    options -N|--no-numbered --cover-letter --numbered-files -k|--keep-subject --no-binary --binary --zero-commit
    options --ignore-if-in-upstream -p|--no-stat --progress --force-in-body-from --commit-list-format=text --suffix=text
    options --start-number=text --filename-max-length=text --rfc[=text] --cover-from-description=text
    options --subject-prefix=text --add-header=text --to=text --from[=text] --in-reply-to=text --attach[=text]
    options --inline[=text] --thread[=text] --signature=text --base=text --interdiff=text --range-diff=text
    options --creation-factor=text
    operands revision...

command send-email: publishes
    options --dry-run: dry-run
    options --to=text --cc=text --bcc=text --from=text --subject=text --in-reply-to=text --confirm=text
    options --suppress-cc=text --annotate --compose --thread --quiet -NUMBER --to-cmd=script --cc-cmd=script
    options --header-cmd=script --sendmail-cmd=script
    # A server that is a path is a program.
    options --smtp-server=host: executes
    operands read...

command imap-send: publishes
    options -v|--verbose -q|--quiet --curl -f|--folder=text

command interpret-trailers
    options --in-place
    options --trim-empty --only-trailers --only-input --unfold --parse --no-divider --divider --where=text
    options --if-exists=text --if-missing=text --trailer=text
    operands read...
    when --in-place: operands edit...

command mailinfo: changes
    options -k -b -m|--message-id -u -n --scissors --inbody-headers --encoding=text --quoted-cr=text
    operands write write

command mailsplit: changes
    options -b --keep-cr --mboxrd -o[=write] -d[=text] -f[=text]
    operands read...

command quiltimport: changes
    options -n|--dry-run --author=text --patches=read --series=read --keep-non-patch

command fast-export
    syntax negations
    use walk
    options --export-marks=write --import-marks=read --import-marks-if-exists=read
    options --fake-missing-tagger --full-tree --use-done-feature --no-data --data --anonymize
    options --reference-excluded-parents --show-original-ids --mark-tags --progress=text --signed-tags=text
    options --signed-commits=text --tag-of-filtered-object=text --reencode=text --refspec=text --anonymize-map=text
    operands revision...

command fast-import: changes
    syntax getopt
    options --force: destroys
    options --quiet --stats --done --date-format=text --export-marks=write --import-marks=read
    options --import-marks-if-exists=read

command bugreport: changes
    options -o|--output-directory=write
    options --diagnose[=text] -s|--suffix=text

command diagnose: changes
    options -o|--output-directory=write
    options -s|--suffix=text --mode=text

# Upkeep.
command gc: changes
    options --expire-to=write
    options -q|--quiet --cruft --aggressive --auto --detach --force --keep-largest-pack --skip-foreground-tasks
    options --prune[=text] --max-cruft-size=text
    when --prune=now|all: destroys

command prune: changes, destroys
    options -n|--dry-run: read-only
    options -v|--verbose --progress --exclude-promisor-objects --expire=text
    operands text...

command prune-packed: changes
    options -n|--dry-run: read-only
    options -q|--quiet

command repack: changes
    options --expire-to=write --filter-to=write
    options -a -A --cruft -d -f -F --path-walk -n -q|--quiet -l|--local -b|--write-bitmap-index -i|--delta-islands
    options -k|--keep-unreachable --pack-kept-objects -m --drop-filtered --dry-run --cruft-expiration=text
    options --combine-cruft-below-size=text --max-cruft-size=text --name-hash-version=text --unpack-unreachable=text
    options --window=text --window-memory=text --depth=text --threads=text --max-pack-size=text --filter=text
    options --keep-pack=text -g|--geometric=text --write-midx[=text]

command pack-refs: changes
    options --all --prune --auto --include=text --exclude=text

command maintenance run: changes
    options --auto --detach --quiet --schedule=text --task=text

command maintenance is-needed: read-only
    options --auto --task=text

command maintenance start, stop, register, unregister: changes
    options --scheduler=text --config-file=edit -f|--force

command commit-graph write: changes
    options --object-dir=write
    options --reachable --stdin-packs --stdin-commits --append --changed-paths --progress --split[=text]
    options --max-commits=text --size-multiple=text --expire-time=text --max-new-filters=text

command commit-graph verify: read-only
    options --object-dir=list --shallow --progress

command multi-pack-index
    shared-options --object-dir=write --progress

command multi-pack-index write, compact, expire, repack: changes
    options --batch-size=text --refs-snapshot=read
    options --bitmap --incremental --write-chain-file --stdin-packs --preferred-pack=text --base=text
    operands text...

command multi-pack-index verify: read-only
command update-server-info: changes
    options -f|--force

command fsmonitor--daemon start, run, stop: changes
    options --detach --ipc-threads=text --start-timeout=text

command fsmonitor--daemon status: read-only
command hook run: builds
    options --to-stdin=read
    options --allow-unknown-hook-name --ignore-missing -j|--jobs=text
    operands text argument...

command hook list: read-only
    options -z --show-scope --allow-unknown-hook-name
    operands text

# Plumbing that writes.
command update-ref: changes
    options -d --stdin: destroys
    options --no-deref --deref -z --create-reflog -0|--batch-updates -m=text
    operands text text text

command refs list: read-only
    options -s|--shell -p|--perl --python --tcl --omit-empty --ignore-case --stdin --include-root-refs --count=text
    options --format=text --start-after=text --color[=text] --exclude=text --sort=text --points-at=text --merged=text
    options --no-merged=text --contains=text --no-contains=text
    operands text...

command refs verify, exists: read-only
    options --strict --verbose
    operands text

command refs migrate: changes
    options --dry-run --no-reflog --reflog --ref-format=text

command refs optimize: changes
    options --all --prune --auto --include=text --exclude=text

command refs create, update, rename: changes
    options --message=text --no-deref --create-reflog
    operands text...

command refs delete: changes, destroys
    options --message=text --no-deref
    operands text text

command update-index: changes
    options -q --ignore-submodules --add --replace --remove --unmerged --refresh --really-refresh --assume-unchanged
    options --no-assume-unchanged --skip-worktree --no-skip-worktree --ignore-skip-worktree-entries --info-only
    options --force-remove -z --stdin --index-info --unresolve -g|--again --ignore-missing --verbose
    options --clear-resolve-undo --show-index-version --split-index --untracked-cache --test-untracked-cache
    options --force-untracked-cache --force-write-index --fsmonitor --fsmonitor-valid --no-fsmonitor-valid
    options --cacheinfo=text --chmod=text --index-version=text
    operands text...
    when --add: operands read...

command read-tree: changes
    options --index-output=write
    options --empty -v|--verbose -m --trivial --aggressive --reset -u -i -n|--dry-run --no-sparse-checkout
    options --sparse-checkout --debug-unpack -q|--quiet --super-prefix=text --prefix=text --exclude-per-directory=text
    options --recurse-submodules[=text]
    operands text...
    when --reset and -u and no --dry-run: destroys

command checkout-index: changes
    options -f|--force: destroys
    options --prefix=write
    options -a|--all --ignore-skip-worktree-bits -q|--quiet -n|--no-create --create -u|--index -z --stdin --temp
    options --stage=text
    operands write...

command write-tree: changes
    options --missing-ok --ignore-cache-tree --prefix=text

command commit-tree: changes
    options -F=read
    options -p=text -m=text -S|--gpg-sign[=text]
    operands text

command mktag, mktree: changes
    options --strict -z --missing --batch

command merge-file
    options -p|--stdout --object-id --diff3 --zdiff3 --ours --theirs --union -q|--quiet --diff-algorithm=text
    options --marker-size=text -L=text
    operands edit read read
    when --stdout: read-only, operands read read read

command merge-tree: changes
    options --write-tree --trivial-merge --messages --quiet -z --name-only --allow-unrelated-histories --stdin
    options --merge-base=text -X|--strategy-option=text
    operands text...

command merge-recursive, merge-recursive-ours, merge-recursive-theirs, merge-subtree, merge-ours: changes
    operands text...

command merge-octopus, merge-resolve, merge-one-file: changes
    operands text...

command unpack-file: changes
    operands revision

command unpack-objects: changes
    options -n -q -r --strict

command pack-objects: changes
    options -q|--quiet --progress --all-progress --all-progress-implied --local --incremental --reuse-delta
    options --reuse-object --delta-base-offset --non-empty --revs --unpacked --all --reflog --indexed-objects --stdout
    options --include-tag --keep-unreachable --pack-loose-unreachable --cruft --sparse --thin --path-walk --shallow
    options --honor-pack-keep --keep-true-parents --use-bitmap-index --write-bitmap-index --write-bitmap-index-quiet
    options --exclude-promisor-objects --exclude-promisor-objects-best-effort --delta-islands --index-version=text
    options --max-pack-size=text --window=text --window-memory=text --depth=text --threads=text --stdin-packs[=text]
    options --unpack-unreachable[=text] --cruft-expiration[=text] --keep-pack=text --compression=text --filter=text
    options --missing=text --uri-protocol=text --name-hash-version=text
    operands write

command index-pack: changes
    options -v --stdin --fix-thin --verify --rev-index --keep[=text] --strict[=text] -o=write
    operands read

command fetch-pack: changes
    syntax getopt
    options --all --stdin -q|--quiet -k|--keep --thin --include-tag --no-progress -v --depth[=text]
    options --upload-pack|--exec[=script]
    operands repository text...

command send-pack: publishes
    options -f|--force --mirror: destroys
    options --receive-pack|--exec=script
    options -v|--verbose -q|--quiet --all -n|--dry-run --progress --thin --atomic --stateless-rpc --stdin
    options --helper-status --force-if-includes --remote=text --signed[=text] --push-option=text
    options --force-with-lease[=text]
    operands repository sent-ref...

kind sent-ref
    form +*|:*: destroys
    form *

command http-fetch: fetches, changes
    operands text host

command http-push: publishes
    options --force -d -D: destroys
    options --all --dry-run --verbose
    operands host sent-ref...

command remote-http, remote-https, remote-ftp, remote-ftps, remote-fd: fetches, publishes
    operands text host

command receive-pack: changes
    options -q|--quiet --skip-connectivity-check --stateless-rpc --http-backend-info-refs --advertise-refs
    options --reject-thin-pack-for-testing
    operands write

command upload-pack
    options --stateless-rpc --http-backend-info-refs --advertise-refs --strict --timeout=text
    operands read

command upload-archive
    operands read

# Credentials.
command credential fill: reveals
command credential approve, reject: changes
command credential-store, credential-cache, credential-osxkeychain, credential-libsecret, credential-manager
    options --file=use --timeout=text --socket=use
    operands text
    when operand get: reveals
    when no operand get: changes

# These run what their words name.
command for-each-repo: executes, uncertain
    options --keep-going --config=text
    operands argument...

command merge-index: changes, executes, uncertain
    options -o -q -a
    operands argument...

command remote-ext, shell, web--browse, submodule--helper, difftool--helper: executes, uncertain
    operands argument...

# Servers, windows and bridges to other systems. Their options are not listed.
command daemon, instaweb, http-backend, cvsserver: publishes
command gui, citool, archimport, cvsimport: changes
command cvsexportcommit: publishes
command svn clone, fetch, rebase, init: fetches, changes
    operands text...

command svn dcommit, branch, tag, set-tree, commit-diff: publishes
    operands text...

command p4 clone, sync, rebase: fetches, changes
    operands text...

command p4 submit: publishes
    operands text...

example git rebase -x ./x.sh main => changes, executes, runs ./x.sh
example git reset --hard => changes, destroys
example git push => publishes
example git credential fill => reveals
example git push --force => publishes, destroys
example git push origin +main => publishes, destroys
example git push origin :topic => publishes, destroys
example git push --force-with-lease origin HEAD:main => publishes
example git push -nf origin main => nothing
example git push --receive-pack ./x.sh origin => publishes, executes, runs ./x.sh
example git fetch --upload-pack=./x.sh . => changes, executes, runs ./x.sh
example git clone -c core.sshCommand=./x.sh git@example.com:a.git => fetches, changes, executes, runs ./x.sh
example git ls-remote origin => read-only
example git ls-remote https://example.com/a => fetches
example git -c core.pager=cat -c color.ui=never --no-pager log --oneline -5 => read-only
example git -c Core.Pager=./x.sh log => executes, runs ./x.sh
example git -c 'pager.log=./x.sh a=cat' log => executes
example git -c difftool.vimdiff.path=touch difftool -y => executes, runs touch
example git -c user.name=A -c core.editor=true commit -m -n => changes
example git -c alias.p=push p => executes, unknown
example git -c a.b=c log => unknown
example git config core.pager ./x.sh => changes, executes
example git config core.pager cat => changes
example git config --global user.name A => changes
example git config set alias.x '!./x.sh' => changes, executes
example git config user.name => read-only
example git config --get github.token => reveals
example git config --list => reveals
example git config --get-regexp '^remote\.' => read-only
example git log --no-such-option => unknown
example git log -p -- .env => read-only, reads .env
example git log -L :main:a.go => read-only, reads a.go
example git log --format --output=a => changes, writes a
example git shortlog -sn --committer --output=a HEAD => changes, writes a
example git log -pn --output=a => changes, writes a
example git stash list -- --output=a => changes, writes a
example git show HEAD:.env => read-only, reads .env
example git -C src diff --stat -U0 -M50% a.go => read-only, reads src/a.go
example git grep -ne a src => read-only, reads src
example git add -A => changes, reads .
example git branch -a --contains HEAD => read-only
example git branch topic => changes
example git branch -d topic => changes
example git branch -D topic => changes, destroys
example git branch -M topic main => changes, destroys
example git branch -f main HEAD~1 => changes
example git tag --sort=-v:refname -l 'v*' => read-only
example git checkout -b topic origin/main => changes
example git checkout -- a.go => changes, destroys, writes a.go
example git checkout . => changes, destroys
example git restore --staged a.go => changes
example git restore -SW a.go => changes, destroys, writes a.go
example git clean -nd => read-only
example git clean -n --no-dry-run -f => changes, destroys
example git stash -u -m wip => changes
example git stash -- list => changes
example git stash drop => changes, destroys
example git reflog -5 => read-only
example git reflog expire --expire=now --all => changes, destroys
example git submodule foreach 'rm a' => executes, runs rm a
example git bundle create a.bundle --all => changes, writes a.bundle
example git merge-file -p a b c => read-only, reads a
example git push --help => read-only
example git log -iS --output=a => changes, writes a
example git log --grep -L1,2:a b => read-only, reads a
example git rev-parse HEAD:a => read-only
example git ls-files -o -x '!a' => read-only
example git archive HEAD src => nothing, reads src
