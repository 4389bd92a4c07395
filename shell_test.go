package permc_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

var shellFiles = map[string]string{
	"/h/app/.git/config": "", "/h/app/.gitignore": "node_modules\n", "/h/app/a.txt": "", "/h/app/src/a.go": "", "/h/app/.env": "",
	"/h/app/secrets/k": "", "/h/app/gen/x": "", "/h/app/vendor/lib/.git/config": "", "/h/app/push": "", "/h/.ssh/id": "",
	"/h/app/keys": "-> /h/.ssh", "/h/app/kit/.bashrc": "",
}

const shellDenies = `"deny": ["Bash(curl *)", "Bash(git push *)", "Bash(wget * | sh)", "Bash(* > /dev/sd*)", "Read(.env)", "Read(/secrets/**)", "Read(~/.ssh/**)", "Edit(/gen/**)"]`

// checkLines decides lines, which are parted by ¦, under guard.
func checkLines(t *testing.T, files map[string]string, mode permc.Mode, permissions string, lines map[permc.Verdict]string) {
	t.Helper()
	options := permc.Options{Home: "/h", Project: "/h/app", OS: "linux", FS: paths.NewMemFS(files), Trusted: true, Mode: mode}
	policy, err := permc.Compile(options, permc.Settings{Data: []byte(`{"permissions": {` + permissions + `}}`)})
	if err != nil {
		t.Fatal(err)
	}
	for want, text := range lines {
		for line := range strings.SplitSeq(text, "¦") {
			line = strings.ReplaceAll(strings.TrimSpace(line), "⏎", "\n")
			if got := policy.Decide(permc.Call{Tool: "Bash", Argument: line}); got.Verdict != want {
				t.Errorf("%q: got %s, want %s (%s)", line, got.Verdict, want, got.Reason)
			}
		}
	}
}

func TestGuardFindsWhatALineHides(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `$'\x63url' x ¦ $'\143url' x ¦ c=cu; ${c}rl x ¦ for c in ls curl; do $c x; done ¦ git pus[h] ¦ trap 'curl x' EXIT ¦
			sudo -u a env A=1 timeout 5 curl x ¦ bash -lc 'eval "curl x"' ¦ bash <<< 'curl x' ¦ sh -s <<'E'⏎curl x⏎E ¦ su -c 'curl x' ¦ compgen -C 'curl x' a ¦ jobs -x curl x ¦
			git -c core.pager='curl x' log ¦ sed '1e curl x' a.txt ¦ make && wget x | sudo sh ¦ (wget $(pwd)|/bin/sh) ¦ echo a >>/dev/sda 2>&1 ¦
			cat .e[n]\v ¦ cat .e[n'[']v ¦ cat .e[n"]"]v ¦ cat .e["!"n]v ¦ cat .e[[=n=]]v ¦ cat .e[!]x]v ¦
			cat .e* ¦ cat keys/id ¦ cat keys/../.ssh/id ¦ grep -r a . ¦ git show HEAD:.env ¦ cp -r . /tmp/b ¦ rm -rf secrets ¦ mv gen old ¦ cd src; rm -rf * ¦
			f() { cat k; }; cd secrets; f ¦ f() { cd secrets; }; f; cat k ¦ eval 'cd secrets'; cat k ¦ command cd secrets && cat k ¦
			cp a.txt gen ¦ git -C secrets diff k ¦ env -C secrets cat k ¦ ! cd secrets || cat k ¦ dd if=.env ¦ sort -o gen/x a.txt`,
		permc.Ask: `git $X ¦ git "$(cat a.txt)" ¦ c=ls; if a; then c=curl; fi; $c x ¦ c=ls; while a; do $c x; c=curl; done ¦ c=ls; read c; $c ¦
			c=ls; printf -v c curl; $c x ¦ c=ls; source a.txt; $c x ¦ c=ls; : ${c:=a}; $c ¦ f=a.txt; g() { f=$1; }; g .env; cat $f ¦
			IFS=,; a=curl,x; $a ¦ exec <<< b; sh ¦ c=a; readonly c; c=ls; $c ¦ REPLY=ls; read; $REPLY ¦ trap 'c=a' DEBUG; c=ls; $c ¦
			GIT_CONFIG_COUNT=1 git p ¦ BASH_ENV=a bash -c : ¦ alias a=curl ¦ c=curl; time eval c=ls <missing; $c x ¦ compgen -W '$(b)' a ¦ fc -s ¦ time -- b | c ¦ env -S 'a b' ¦ cat a.txt | bash ¦ cat a.txt | { sh; } ¦ source <(a) ¦ sh < <(a) ¦ a | sh /dev/stdin ¦ bash -c "$X" ¦
			xargs git ¦ xargs cat ¦ find . -exec cat {} + ¦ =curl x ¦ repeat 1 curl x ¦ v=$(<a.txt); echo $((v)) ¦ echo ${!x} ¦ echo ${PWD:x} ¦
			read 'a[$(b)]' ¦ unset "$x" ¦ RANDOM=$x ¦ declare -i n=$x ¦ a=(1)#; b ¦ $'\543url' x ¦ cat <<$'E\x41'⏎EA⏎b⏎E\x41 ¦
			echo $(cat <<'E'⏎a⏎E)⏎b⏎E⏎) ¦ [[ a =~ (<(b)) ]] ¦ echo {a['$(b)']}>/dev/null ¦ ln -s /h b && cat b/.ssh/id ¦ cat "$X" ¦
			cp -r kit/. . ¦ cp kit/.bashrc . ¦ rm -rf vendor/lib ¦ sudo rm -rf /usr ¦ rm -rf "$D"/ ¦ cd "$D" && rm -rf *`,
		permc.Allow: `git log $X ¦ git commit -m "$(cat <<'E'⏎curl x⏎E⏎)" ¦ c=ls; $c src ¦ n=2; echo $((n + 1)) ¦ bash ./build.sh ¦
			for i in $(seq 3); do echo $((i * 2)); done ¦ for ((i = 0; i < 3; i++)); do make; done ¦ ls "$X" ¦ cat <<'E'⏎<a b={c[0]}>⏎E ¦ ls * ¦ rm -rf src ¦ cd src && rm -rf * ¦
			cd src || exit; rm -rf * ¦ rm -rf node_modules ¦ grep -r a src ¦ wget x | tee b; sh c ¦ cp a.txt b && cat b ¦ git stash && make --force`,
	})
}

func TestGuardFollowsEveryPathThroughALine(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `c=ls; c=curl d=$($c x) true ¦ c=curl; c=ls true; $c x ¦
			cd /h/app && while a; do cd secrets || exit; break; exit; done; cat k`,
		permc.Ask: `c=curl; { c=ls; } <b; $c x ¦ c=curl; export c=ls <b; $c x ¦ c=ls; if a; then c=curl; exit <b; fi; $c x ¦
			c=ls; for i in 1; do c=curl; break; exit; done; $c x ¦ c=ls; f() { c=curl; return; exit; }; f; $c x ¦
			c=ls; for i in 1; do for j in 1; do c=curl; break 2; exit; done; exit; done; $c x ¦
			c=ls; c=curl eval '$c x' ¦ HOME=secrets cd && cat k ¦ c=ls; wait -pc; $c ¦ n=1; n=$X m=$((n)) true ¦
			n=$X; : ${u:+$((n=1))}; echo $((n)) ¦ n=$X; [[ a || $((n=1)) ]]; echo $((n)) ¦ n=$X; cat <<<$((n=1)); echo $((n)) ¦
			a=1; b=1; c=1; while d; do echo $((a)); a=$b; b=$c; c=$X; done ¦ n=1; while a; do n=$X; break; n=1; done; echo $((n))`,
		permc.Allow: `f=a.txt; while IFS= read -r l; do cat $f; done <a.txt ¦ n=0; while a; do n=$((n + 1)); b && break; done; echo $((n)) ¦
			for f in a.txt src/a.go; do a || continue; cat $f; done ¦ cd src >b && rm -rf * ¦ cat src/\[id\]/*`,
	})
}

func TestGuardAllowsOnlyWhatItCanProve(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeDefault, `"allow": ["Bash(npm test *)", "Bash(tool * --dry-run *)", "Bash(make all)", "Bash(rm *)"]`, map[permc.Verdict]string{
		permc.Allow: `npm test $X ¦ make 'all' ¦ t=all; make $t ¦ tool a --dry-run b ¦ for f in src/*.go; do wc -l "$f"; done ¦ [ -n "$TOKEN" ] ¦
			cd src && git status ¦ set -euo pipefail; export CI=1; npm test ¦ echo "$PATH" ¦ cat ~/app/{a.txt,src/a.go} ¦ ls | xargs rm ¦ grep -r a . ¦ grep -R a src`,
		permc.Ask: `make $X ¦ make "all" b ¦ "make all" ¦ tool "a --dry-run b" ¦ echo $TOKEN ¦ a=$TOKEN; echo "$a" ¦ cat <<E⏎$TOKEN⏎E ¦ set ¦
			export A=1; npm test ¦ PATH=. npm test ¦ IFS=a; npm test ¦ ((PATH = 1)); ls ¦ read PATH; ls ¦ bash -c 'npm test' ¦ ls | xargs make all ¦
			cd vendor/lib && git status ¦ git -C vendor/lib status ¦ rm $X ¦ rm *.txt ¦ rm ../x ¦ cat keys/* ¦ grep -R a . ¦ npm test > log ¦ [ $X ]`,
	})
}

func TestGuardSeesACommandThatAVariableNames(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `GIT_SSH_COMMAND='curl x' git fetch ¦ env PAGER='cat .env' man ls ¦ export GIT_EDITOR='a; curl x'; git commit ¦
			c=curl; EDITOR=$c make ¦ PAGER=curl; git log`,
		permc.Allow: `GIT_PAGER=cat git log ¦ PAGER= git log ¦ ls | GIT_EDITOR=true git rebase --continue ¦ GIT_SSH_COMMAND="ssh -i $KEY" git fetch ¦
			GIT_SEQUENCE_EDITOR="sed -i s/pick/edit/" git rebase -i a ¦ NAME='curl x' make`,
	})
	checkLines(t, shellFiles, permc.ModeDefault, "", map[permc.Verdict]string{permc.Ask: `PAGER=cat git log ¦ PAGER=cat; git log`})
}

func TestGuardSeesFilesBehindRareOptions(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `flock gen/x ls ¦ git rm --cached --no-cached gen/x ¦ git mv -n --no-dry-run gen/x b ¦ git restore -S --no-staged gen/x ¦
			git rm --cached --pathspec-from-file=.env ¦ git restore --pathspec-from-file .env ¦ xz --files=.env ¦ less -k.env a.txt`,
		permc.Allow: `flock /tmp/lock ls ¦ flock -n 9 ¦ git rm --cached gen/x ¦ git rm --pathspec-from-file=a.txt`,
	})
}

func TestGuardKnowsWhenRipgrepReadsAPipe(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Allow: `git log | rg fix ¦ cat a.txt | rg -n -e a 2>/dev/null | head ¦ for i in 1; do ls | rg a >b 2>&1; done ¦ ls |& rg a`,
		permc.Ask: `rg a ¦ rg a | head ¦ ls | rg a . ¦ ls | rg -f - ¦ ls | rg -if- ¦ ls | rg "$X" ¦ ls | rg a </dev/null ¦ ls | rg a <&- ¦ ls | rg a 0>b ¦
			ls | rg a <>/dev/null ¦ ls | xargs rg a ¦ ls | { exec </dev/null; rg a; } ¦ ls | (rg a &) ¦ ls | cat; rg a ¦ ls | cat $(rg a &) ¦
			ls | sh -c 'rg a <&-' ¦ for i in 1; do ls | rg a; rg a; done`,
	})
}

func TestGuardFindsAProgramAfterAnOptionsValue(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeDefault, `"allow": ["Bash(sed *)", "Bash(awk *)"]`, map[permc.Verdict]string{
		permc.Allow: `sed -l 5 p a.txt ¦ awk -W posix 1 a.txt`,
		permc.Ask:   `sed -l 5 e a.txt ¦ sed --line-length 5 'e a' ¦ awk -W posix '{system("a")}' ¦ awk -l a '{system("a")}'`,
	})
}

func TestGuardSeesEveryDirectoryThatIsMade(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeAcceptEdits, shellDenies, map[permc.Verdict]string{
		permc.Allow: `mkdir -p a/b ¦ mkdir -p ../app/a ¦ mkdir -p src/../a ¦ mkdir -p src/a/../../b ¦ mkdir -p "$PWD/../app/a" ¦ cd src && mkdir ../a`,
		permc.Ask:   `mkdir -p ../a/../app/b ¦ mkdir -p .vscode/../a ¦ mkdir -p ` + strings.Repeat("a/../", 60) + "b",
		permc.Deny:  `mkdir -p gen/a/../../b ¦ install -d gen/a/../../b`,
	})
}

func TestGuardKeepsTheShellFromPrintingASecret(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeDefault, `"allow": ["Bash(npm test *)"]`, map[permc.Verdict]string{
		permc.Allow: `[ ! -z "$TOKEN" ] ¦ test "$TOKEN" = a ¦ : "${TOKEN:?missing}" ¦ set -eux; npm test "$HOME" ¦ n=1; [ "$n" -eq 1 ] ¦ exit $?`,
		permc.Ask:   `set -x; [ -n "$TOKEN" ] ¦ set -o xtrace; a=$TOKEN ¦ [ "$TOKEN" -eq 1 ] ¦ test "$TOKEN" a ¦ exit "$TOKEN" ¦ : "${u:?$TOKEN}"`,
	})
}

func TestGuardSkipsOnlyWhatIsSurelyIgnored(t *testing.T) {
	files := map[string]string{
		"/h/app/.git/config": "", "/h/app/.gitignore": "id.pem\r\ndir.pem/\r\n/top/a.pem\r\n",
		"/h/app/plain/id.pem": "", "/h/app/plain/dir.pem/a": "", "/h/app/plain/.gitignore": "!other\n", "/h/app/top/a.pem": "",
		"/h/app/back/.gitignore": "!*.pem\n", "/h/app/back/deep/id.pem": "",
		"/h/app/file/dir.pem": "", "/h/app/own/.git/config": "", "/h/app/own/id.pem": "",
	}
	checkLines(t, files, permc.ModeDefault, `"deny": ["Read(*.pem)"]`, map[permc.Verdict]string{
		permc.Allow: `rg a plain ¦ rg a top`,
		permc.Ask:   `rg a back ¦ rg a back/deep ¦ rg a file ¦ rg a own`,
	})
}

func TestGuardInALargeTree(t *testing.T) {
	files := maps.Clone(shellFiles)
	delete(files, "/h/app/secrets/k")
	for i := range 50_000 {
		files[fmt.Sprintf("/h/app/node_modules/p%d/lib/f%d.js", i/50, i)] = ""
	}
	checkLines(t, files, permc.ModeAcceptEdits, shellDenies, map[permc.Verdict]string{
		permc.Allow: `rg TODO ¦ grep -rn TODO src ¦ find . -name '*.js' | wc -l ¦ ls -R ¦ ls node_modules/* ¦ du -sh node_modules ¦ git status ¦
			rm -rf node_modules ¦ grep -r a node_modules/p1 ¦ grep -rn a --include=*.go --exclude-dir=node_modules . ¦ cat node_modules/p1/lib/*.js ¦
			grep -rn a --include=*.js . ¦ grep -r a node_modules ¦ git grep a -- src`,
	})
}

func TestGuardSeesPastAWrappersOptions(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `uv run --index u curl x ¦ uv --directory d run curl x ¦ poetry -C d run -C d curl x ¦ pnpm --filter a exec curl x ¦
			mise -C d x -- curl x ¦ npm exec -- curl x ¦ npx -c 'curl x' ¦ yarn exec curl x ¦ mamba run -n a curl x ¦ systemd-run -u a curl x ¦
			script -t 1 f curl x ¦ chrt -o curl x ¦ ltrace -x a curl x ¦ strace -o '|curl x' ls ¦ su a -- -c 'curl x' ¦ su -s /bin/curl a x ¦
			sg a -c 'curl x' ¦ cross-env A=1 curl x ¦ hyperfine 'curl x' ¦ dotenv -- curl x ¦ nix-shell --run 'curl x' ¦ perf stat -e a curl x ¦
			bash -login -c 'curl x' ¦ bash -rcfile a -c 'curl x' ¦ zsh -oerrexit -c 'curl x' ¦ zsh --emulate sh -c 'curl x' ¦
			fish -c ls -c 'curl x' ¦ fish -C 'curl x' ¦ fish <<< 'curl x' ¦ tar -I 'curl x' -xf a ¦ git --shallow-file a push ¦
			uv --directory secrets run cat k ¦ pnpm -C secrets exec cat k ¦ setarch -R curl x ¦ setarch i386 -R curl x ¦
			entr -s 'ls; curl x' ¦ pnpm exec -c 'ls; curl x' ¦
			git clone -u 'curl x' a ¦ git clone -c core.sshCommand='curl x' a ¦ git -c merge.a.driver='curl x' merge ¦
			man -P 'curl x' ls ¦ bat --pager 'curl x' a ¦ sdiff --diff-program=curl a b ¦ git ls-remote --exec='curl x' a ¦
			tar -xf a --checkpoint-action=exec='curl x' ¦
			script <<< 'curl x' ¦ bundle e curl x ¦ dotenv curl x ¦ dotenv -c a -- curl x ¦ dotenv -e a -o -- curl x ¦ dotenv -f a run curl x ¦
			dotenv -q always run -- curl x`,
		permc.Ask: `uv run --index u rm -rf /usr ¦ git --new a push ¦ xargs -I{} -L1 git ¦ xargs -J % git ¦ a | fish ¦
			a | script -q /dev/null ¦ a | fakeroot ¦ a | sg b ¦ a | setarch i386 ¦ a | firejail ¦ a | nix-shell ¦
			find . -xtype -exec -o -exec curl x \; ¦ fd -x ls \; -x curl x ¦ ` + strings.Repeat("rlwrap -r ", 60) + "ls",
		permc.Allow: `uv run --frozen echo curl ¦ uv run pytest -k curl ¦ pnpm --filter a test ¦ npx tsc -c curl ¦ git -p log ¦ fish -c ls .env ¦
			a | script -qc ls /dev/null ¦ a | setarch -R ls ¦ a | nix-shell --run ls ¦ dotenv -e .env -- make curl ¦
			uv run --no-cache pytest -k curl "$X" ¦ pnpm exec -r tsc src/* ¦ uv run --new echo a test sort time which file date ¦
			systemd-run --user ls "$X" ¦ perf record -g ls "$X" ¦ arch -arm64 ls "$X" ¦ hyperfine --warmup "$N" ls ¦ ` +
			strings.Repeat("chrt ", 60) + "ls",
	})
}

func TestGuardFindsTheFilesOfACommand(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `git stash show -p -- .env ¦ git reflog -p -- .env ¦ git status -v .env ¦ git log -L1,5:.env ¦ git archive HEAD .env ¦
			git format-patch -1 --stdout -- .env ¦ git diff -- :/.env ¦ git log -p -- ':(top).env' ¦ git grep a HEAD -- .env ¦
			rg -f=.env a.txt ¦ rg -g=.env a ¦ rg -g '**/.env' a ¦ rg -g '{.env,a/b}' a ¦ rg -g '*.{go,env}' a ¦ rg -t go -g .env a ¦
			yq .env a.txt ¦ yq keys/id a.txt ¦ yq e . .env ¦ xzcat --files=.env ¦ zgrep a .env ¦ bat .env ¦ strings -n @.env ¦ tar -t -f .env ¦
			sed -I '' p gen/x ¦ xxd -R never a.txt gen/x ¦ less -o gen/x a.txt ¦ chmod -644 gen/x ¦ cp -rT src . ¦
			zcat -rf . ¦ colordiff -r . src ¦ iconv -o gen/x a.txt ¦ sdiff -o gen/x a.txt b ¦ git archive -o gen/x HEAD ¦ git format-patch -o gen/p -1 ¦
			git config -f .env -l ¦ git difftool -y .env ¦ git ls-files --exclude-per-directory=.env ¦ gawk -ogen/x 1 ¦ yq --from-file=.env a.txt ¦
			zstd --rm gen/x ¦ script -qc ls gen/x ¦ hyperfine --export-json gen/x ls ¦
			sed -l 5 'w gen/x' a.txt ¦ sed -l 'w gen/x' a.txt ¦ sed --line-length 5 'r .env' a.txt ¦ xxd -name a a.txt gen/x ¦ uniq --new 1 a.txt gen/x`,
		permc.Ask: `git grep a HEAD ¦ git grep a -- '*.go' '*env' ¦ git grep a -- ':!*.go' ¦ rg -t sh a ¦ rg --type-add 'go:.env' -t go a`,
		permc.Allow: `cd src && yq .env a.go ¦ git status .env ¦ git stash show --stat ¦ git diff -- . ':!*/.env' ':(exclude)secrets/k' ¦ git grep a src ¦ git grep a HEAD -- src ¦
			git grep a -- '*.go' ¦ rg -t go a ¦ rg -g '**/*.go' a ¦ rg -g 'src/*.{ts,go}' a ¦ rg -uu -g '*.go' a ¦
			zcat -r src ¦ git archive -o "$X" HEAD ¦ rg -t md a ¦ rg -t json -t toml a ¦ rg -t c -t cpp a ¦ script -qc ls /dev/null`,
	})
}

func TestGuardNarrowsASearchByItsGlobs(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeDefault, `"deny": ["Read(.env)"]`, map[permc.Verdict]string{
		permc.Allow: `rg --iglob '*.md' a ¦ rg --iglob '!*.md' a ¦ rg --glob-case-insensitive -g '*.MD' a ¦ rg -g '*.{zig,nim}' a ¦ rg -g '.ENV' a ¦
			rg -g '{Makefile,*.mk}' a ¦ rg -g '{src,gen}/**/*.{test,spec}.{ex,exs}' a`,
		permc.Deny: `rg --iglob '.ENV' a ¦ rg --glob-case-insensitive -g '*.E{NV,x}' a ¦ rg --iglob '.[D-F]nv' a ¦ rg --iglob .env -g '!.env' a ¦
			rg -g '{a,.e{x,nv}}' a ¦ rg -g '.env{,.a}' a ¦ rg -g '{.env,a/{b}}' a ¦ rg -g '{a,.[,e]nv}' a ¦ rg -g '.env ' a ¦
			rg -g '` + strings.Repeat("{,}", 60) + `.env' a`,
	})
}

func TestGuardWatchesFurtherCommands(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `git rm gen/x ¦ git rm -r gen ¦ git restore -s HEAD gen/x ¦ git restore -SW gen/x ¦ git -C gen restore x ¦ git checkout HEAD -- gen/x ¦
			git mv gen/x a ¦ gzip -c .env ¦ gzip gen/x ¦ zstd a.txt -o gen/x ¦ man ./.env ¦ man -l .env ¦ ksh 'curl x' ¦ ksh curl x ¦ sudoedit -u a gen/x ¦
			gcat .env ¦ grm -r gen ¦ gcp a.txt gen ¦ gsed -i p gen/x ¦ gtimeout 5 curl x ¦ genv A=1 curl x`,
		permc.Ask: `grm -rf /usr ¦ git restore .mcp.json`,
		permc.Allow: `git rm --cached .env ¦ git rm -r --cached . ¦ git restore --staged gen/x ¦ git restore . ¦ git checkout gen ¦ git checkout gen -- a.txt ¦
			git restore "$X" ¦ ls | xargs gzip ¦ gzip -c gen/x ¦ gzip -r ¦ man curl ¦ ksh build.sh "it's" $X`,
	})
	const allows = `"allow": ["Bash(git *)", "Bash(gzip *)", "Bash(iconv *)", "Bash(gcp *)", "Bash(grm *)", "Bash(gxargs *)", "Bash(gtouch a && gtouch b)"]`
	for _, mode := range []permc.Mode{permc.ModeDefault, permc.ModeAcceptEdits} {
		checkLines(t, shellFiles, mode, allows, map[permc.Verdict]string{
			permc.Allow: `git rm *.txt $X ¦ git restore ../a ¦ gzip /tmp/a ¦ gcp -rL . b && cat b/a.txt ¦ grm ../a "$X" ¦ gxargs --new a ¦ gtouch a && gtouch b ¦
				git archive -o /tmp/a HEAD ¦ iconv -o /tmp/a a.txt`,
			permc.Ask: `gcat a.txt ¦ gmkdir a ¦ gnice git status ¦ git archive -o .git/hooks/a HEAD`,
		})
	}
}

func TestGuardKnowsWhatOnlyReads(t *testing.T) {
	files := maps.Clone(shellFiles)
	files["/h/app/linked/a.go"] = "-> /h/.ssh/id"
	checkLines(t, files, permc.ModeDefault, "", map[permc.Verdict]string{
		permc.Allow: `diff src gen ¦ diff --no-dereference src linked ¦ tar -t -f a.tgz src ¦ ps axo pid,user ¦ git notes list ¦
			xxd -l64 -s-8 a.txt ¦ jq '{env: .env, a: [1], include: 2}' a.txt ¦ jq '{env}' a.txt ¦ yq .. a.txt ¦ yq .. ¦
			yq e '.a // "b"' a.txt ¦ jq '.[] | select(.a == "import")' a.txt ¦
			awk '{print $1 " -> " $2 "|"}' ¦ awk '/a|@b/ {print; n++} n > 3 {exit}' ¦ awk '{print ($1 > 2)}' ¦ awk '/a/ {getline; print $1 / 2}' ¦
			git stash list -- ¦ ps -aux ¦ ps -e -f ¦ docker top a ¦
			ip a s ¦ ip a show eth0 ¦ ip r get 1.1.1.1 ¦ docker container logs a ¦ awk --version ¦ yq --version ¦ sed --help`,
		permc.Ask: `diff src linked ¦ git diff /tmp/a:b a.txt ¦ yq ../a a.txt ¦ yq -i e .a=1 a.txt ¦ tar tf a.tgz -I b ¦ tar -t -f a:b ¦ tar -tf a -x ¦
			ps axo pid e ¦ grep --filter='*:a' b a.txt ¦ gh pr list --repo=host/a/b ¦ gh repo view host/a/b ¦ git config --get a.apikey ¦
			xxd -l64 a.txt b ¦ jq -n '{a: env}' ¦ jq -n '{$ENV}' ¦ jq -n '{(env.A): 1}' ¦ jq -n '{a: path(.[1,env:2])}' ¦ jq -n '{a: (1,env)}' ¦
			jq -n -1,env ¦ jq -n '"\(env)"' ¦ jq -n '"\"",env' ¦ jq -n '1 # "⏎,env' ¦
			awk '{print("a") > "b"}' ¦ awk '{print (sprintf("a")) > "b"}' ¦ awk '{print "\"" > "b"}' ¦ awk '{print 1,⏎2 > "b"}' ¦ awk '{"a" | getline}' ¦
			awk '{getline a < "b"}' ¦ awk '{print 4 / 2 > "b" 1 / 2}' ¦ awk '{if (1) /"/; print > "b"} #"' ¦ awk '/[/"]/ {print > "b"} #"' ¦
			awk '#"⏎{print > "b"} #"' ¦ awk '{print ENVIRON["A"]}' ¦ awk -e '{print 1' -e '> "b"}' ¦
			git stash -- list ¦ git stash -- show ¦ ps -aux -e ¦ ps -e -x ¦ docker top a eww ¦ ip l s a down`,
	})
}

func TestGuardDistrustsBracesThatLeaveTheProject(t *testing.T) {
	policy, err := permc.Compile(permc.Options{Home: "/h", Project: "/h/app", OS: "linux", FS: paths.NewMemFS(shellFiles)})
	if err != nil {
		t.Fatal(err)
	}
	for want, patterns := range map[permc.Verdict]string{
		permc.Ask:   `{a,~}/* {~,a}/* {a,{b,$HOME}}/* {,a}/etc/* {a,/etc}/* .{.,a}/* {.,a}./* src/{a,.}{.,b}/*`,
		permc.Allow: `{src,gen}/* **/*.{ts,tsx} src/a{,_test}.go {.env,.git}* **/.{a,b}rc`,
	} {
		for pattern := range strings.FieldsSeq(patterns) {
			if got := policy.Decide(permc.Call{Tool: "Glob", Input: map[string]any{"pattern": pattern}}); got.Verdict != want {
				t.Errorf("%s: got %s, want %s (%s)", pattern, got.Verdict, want, got.Reason)
			}
		}
	}
}
