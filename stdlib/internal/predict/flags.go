package predict

// flagRows lists the commands that the host takes for read-only if it knows each of their flags. A command has the
// flags of every row that names it. A flag that ends in "=" takes a value, and one that ends in "#" a number.
var flagRows = []struct{ names, flags string }{
	{"git log,git reflog,git stash list", `-n# --all --branches --tags --remotes --oneline --graph --decorate
		--no-decorate --date= --relative-date --max-count#`},
	{"git log,git rev-list", `--since= --after= --until= --before= --author= --committer= --grep= --abbrev-commit
		--full-history --dense --sparse --ancestry-path --source --first-parent --merges --no-merges --reverse
		--walk-reflogs --skip# --max-age# --min-age# --no-min-parents --no-max-parents --pretty= --format=`},
	{"git log,git diff,git show,git stash show", `-p --stat --numstat --shortstat --name-only --name-status --color
		--no-color --diff-filter=`},
	{"git log", `-s -S= -G= --simplify-merges --follow --no-walk --left-right --cherry-mark --cherry-pick --boundary
		--topo-order --date-order --author-date-order --patch --no-patch --no-ext-diff --pickaxe-regex --pickaxe-all`},
	{"git diff", `-u -s -M -C -B -D -l -S= -G= -O= -R --no-ext-diff --dirstat --summary --patch-with-stat --word-diff
		--word-diff-regex= --color-words --no-renames --check --full-index --binary --abbrev# --break-rewrites
		--find-renames --find-copies --find-copies-harder --irreversible-delete --diff-algorithm= --histogram --patience
		--minimal --ignore-space-at-eol --ignore-space-change --ignore-all-space --ignore-blank-lines
		--inter-hunk-context# --function-context --exit-code --quiet --relative= --pickaxe-regex --pickaxe-all --cached
		--staged --no-index`},
	{"git show", `-s -m --patch --no-patch --no-ext-diff --word-diff --word-diff-regex= --color-words --quiet --raw
		--oneline --graph --decorate --no-decorate --date= --relative-date --abbrev-commit --first-parent --pretty=
		--format=`},
	{"git status", `-s -b -v -u= -M= --short --branch --porcelain --long --verbose --untracked-files= --ignored
		--ignore-submodules= --column --no-column --ahead-behind --no-ahead-behind --renames --no-renames
		--find-renames=`},
	{"git blame", `-L= -p -l -f -n -s -e -w -M -C -t --color --no-color --porcelain --line-porcelain --incremental
		--root --show-stats --show-name --show-number --show-email --date= --ignore-rev= --ignore-revs-file=
		--score-debug --abbrev#`},
	{"git ls-files", `-c -d -m -o -i -s -k -u -z -t -v -f -x= -X= --cached --deleted --modified --others --ignored
		--stage --killed --unmerged --directory --no-empty-directory --eol --full-name --abbrev# --debug --exclude=
		--exclude-from= --exclude-per-directory= --exclude-standard --error-unmatch --recurse-submodules`},
	{"git rev-parse", `--verify --short= --abbrev-ref --symbolic --symbolic-full-name --show-toplevel --show-cdup
		--show-prefix --git-dir --git-common-dir --absolute-git-dir --is-inside-work-tree --is-inside-git-dir
		--is-bare-repository --is-shallow-repository --is-shallow-update --path-prefix`},
	{"git rev-list", `-n# --all --branches --tags --remotes --oneline --graph --max-count# --count --min-parents#
		--max-parents#`},
	{"git shortlog", `-s -n -e -c --all --branches --tags --remotes --since= --after= --until= --before= --summary
		--numbered --email --committer --group= --no-merges --author= --format=`},
	{"git describe", `--tags --match= --exclude= --long --abbrev# --always --contains --first-match --exact-match
		--candidates# --dirty --broken`},
	{"git cat-file", `-t -s -p -e --batch-check --allow-undetermined-type`},
	{"git for-each-ref", `--sort= --count# --contains= --no-contains= --merged= --no-merged= --points-at= --format=`},
	{"git merge-base", `--is-ancestor --fork-point --octopus --independent --all`},
	{"git grep", `-E -G -P --extended-regexp --basic-regexp --perl-regexp --heading --break --full-name --color
		--no-color --and --or --not --max-depth# --untracked --no-index --recurse-submodules --cached --threads#`},
	{"git stash show", `--patch --word-diff --word-diff-regex= --abbrev#`},
	{"git stash list", ``},
	{"git reflog", `--since= --after= --until= --before= --author= --committer= --grep=`},
	{"git worktree list", `-v --porcelain --verbose --expire=`},
	{"git config --get", `-z --local --global --system --worktree --default= --type= --bool --int --bool-or-int --path
		--expiry-date --null --name-only --show-origin --show-scope`},
	{"git branch", `-l -a -r -v -i --list --all --remotes --verbose --color --no-color --column --no-column --abbrev#
		--no-abbrev --contains= --no-contains= --merged --no-merged --points-at= --sort= --show-current --ignore-case`},
	{"git tag", `-l -n# -i --list --contains= --no-contains= --merged= --no-merged= --points-at= --sort= --column
		--no-column --ignore-case`},
	{"git ls-remote", `-b -t -q -h --branches --heads --tags --refs --quiet --exit-code --get-url --symref --sort=`},
	{"git remote", `-v --verbose`},
	{"git remote show", `-n`},

	{"grep,egrep,fgrep,rg,git grep", `-c -e= -h -i -l -n -o -q -v -w -A# -B# -C# -F -H -L --fixed-strings --ignore-case
		--word-regexp --invert-match --line-number --only-matching --quiet --files-without-match --files-with-matches
		--count --before-context# --after-context# --context#`},
	{"grep,egrep,fgrep", `-a -b -d= -f= -m# -r -s -u -x -z -D= -E -G -I -P -R -T -U -V -Z --extended-regexp
		--basic-regexp --perl-regexp --regexp= --file= --no-ignore-case --line-regexp --null-data --no-messages
		--version --help --max-count# --byte-offset --line-buffered --with-filename --no-filename --label= --silent
		--binary-files= --text --directories= --devices= --recursive --dereference-recursive --include= --exclude=
		--exclude-from= --exclude-dir= --initial-tab --null --group-separator= --no-group-separator --color= --colour=
		--binary`},
	{"sort", `-b -c -d -f -g -h -i -k= -m -n -r -s -t= -u -z -C -M -R -S= -V --ignore-leading-blanks --dictionary-order
		--ignore-case --general-numeric-sort --ignore-nonprinting --month-sort --human-numeric-sort --numeric-sort
		--random-sort --reverse --sort= --version-sort --batch-size# --check --key= --merge --stable --buffer-size=
		--field-separator= --parallel# --unique --zero-terminated --help --version`},
	{"rg", `-a -d# -f= -g= -m# -t= -u -S -T= --regexp= --smart-case --heading --no-heading --column --glob= --type=
		--type-not= --type-list --hidden --no-ignore --max-count# --max-depth# --text --follow --color= --json --stats
		--help --version --debug`},
	{"date", `-d= -u -r= -R -I --utc --universal --date= --debug --rfc-email --rfc-3339= --reference= --help
		--version`},
	{"base64", `-d -D -w# -i= -b# --decode --ignore-garbage --wrap# --help --version`},
	{"md5sum,sha1sum,sha256sum", `-b -c -t -w -z --binary --check --tag --text --zero --ignore-missing --quiet --status
		--strict --warn --help --version`},
	{"tree", `-a -c -d -f -g -h -i -l -n -p -q -r -s -t -u -v -x -A -C -D -F -H= -I= -J -L# -N -P= -Q -S -T= -U -X
		--gitignore --gitfile= --ignore-case --matchdirs --metafirst --prune --info --infofile= --noreport --charset=
		--filelimit# --si --du --timefmt= --inodes --device --dirsfirst --filesfirst --sort= --fromfile --help
		--version`},
	{"file", `-b -c -h -i -k -L -n -p -r -s -v -0 -F= --brief --mime --mime-type --mime-encoding --apple --dereference
		--no-dereference --keep-going --special-files --print0 --separator= --exclude= --help --version`},
	{"fd,fdfind", `-a -c= -d# -e= -g -h -i -j# -o= -p -q -s -t= -E= -F -H -I -L -S= -V -0 -1 --hidden --no-ignore
		--no-ignore-vcs --case-sensitive --ignore-case --glob --regex --fixed-strings --absolute-path --follow
		--full-path --print0 --max-depth# --min-depth# --exact-depth# --type= --extension= --size= --changed-within=
		--changed-before= --owner= --exclude= --ignore-file= --color= --threads# --max-results# --quiet --show-errors
		--strip-cwd-prefix --one-file-system --prune --search-path= --base-directory= --help --version`},
	{"ps", `-a -c -d -f -g= -j -l -m -n= -p= -q= -s= -t= -u= -w -y -A -C= -F -G= -H -L -N -T -U= -V --forest --headers
		--no-headers --sort= --pid= --user= --width# --help --version`},
	{"pgrep", `-a -c -d= -f -g= -i -l -n -o -r= -s= -t= -u= -v -w -x -F= -G= -L -O= -P= -U= -V --full --list-name
		--list-full --count --newest --oldest --exact --ignore-case --parent=`},
	{"lsof", `-a -b -c= -d= -e= -g -h -i -k= -l -n -o -p= -r -s -t -u= -v -x -A= -C -E -F -H -K -L -N -O -P -Q -R -S -T
		-U -V -X`},
	{"netstat", `-a -L -l -n -f= -g -i -I= -s -r -m -v`},
	{"ss", `-a -b -d -e -f= -h -i -l -m -n -o -p -s -t -u -w -x -z -A= -E -H -M -O -S -V -Z -4 -6 --tcp --udp
		--listening --numeric --processes --all --summary`},
	{"man", `-a -d -f -h -k -w -S= -s=`},
	{"tput", `-T= -V -x`},
	{"help", `-d`},
	{"which", `-a -s --all`},
	{"docker logs", `-f -n= -t --follow --tail= --timestamps --since= --until= --details`},
	{"docker inspect", `-f= -s --format= --type= --size`},
	{"hostname", `-f -s -i -I -d -a -A --fqdn --long --short --domain`},
	{"xargs", `-0 -r -t -x -n# -P# -L# -s#`},
}
