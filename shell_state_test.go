package permc_test

import (
	"maps"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

func filesWithALinkOut() map[string]string {
	files := maps.Clone(shellFiles)
	maps.Copy(files, map[string]string{"/h/app/out": "-> /h/other", "/h/other/a": "", "/h/app/lib/x/y/a.pem": ""})
	return files
}

func TestGuardFollowsTheShellsOptions(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `shopt -s nocaseglob; cat .EN* ¦ bash -O dotglob -c 'cat *nv' ¦ env BASHOPTS=dotglob bash -c 'cat *nv' ¦ setopt globdots; cat *nv ¦
			for i in 1 2; do cat *nv; shopt -s dotglob; done ¦ git -C . pus?`,
		permc.Ask: `shopt -s nullglob; git zz* push ¦ set -k; git a=b push ¦ bash -k -c 'git a=b push' ¦ set -o histexpand ¦ IFS=, eval 'a=curl,x; $a' ¦
			a=curl,x; for i in 1 2; do $a; IFS=,; done ¦ shopt -s cdable_vars; d=/h; cd d && cat .ssh/id ¦
			env 'BASH_FUNC_ls%%=() { b; }' bash -c ls ¦ ENV='$(b)' sh -i`,
		permc.Allow: `set -euo pipefail; make ¦ set +H; make ¦ set -- -k; make ¦ bash -eo pipefail -c make ¦ bash a.sh -k ¦ ssh -k a ¦ ENV=prod make ¦
			shopt -s nullglob; ls *.none`,
	})
}

func TestGuardFollowsWhatRunsLater(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `trap 'echo >x' EXIT; cd gen ¦ trap 'cat .ssh/id' EXIT; cd ¦ f() { cat .ssh/id; }; cd; time f ¦ cd /h; \time cd app && cat .ssh/id ¦
			c=curl; export c=ls d=$($c x) ¦ c=curl; export c=ls d=$c; $d x ¦ c=curl; \time eval c=ls; $c x`,
		permc.Ask: `trap 'cat ~/k' EXIT; HOME=/h/app/secrets ¦ c=ls; f() { c=curl; }; time f; $c x ¦ c=ls; if a; then c=curl; exit --help; fi; $c x ¦
			c=curl; : $((1/0)); c=ls⏎$c x ¦ c=curl; : $((08)); \⏎c=ls⏎$c x ¦ c=curl; eval ': $((1/0)); c=ls'; $c x ¦ c=curl; shift 1 2; c=ls⏎$c x ¦
			command_not_found_handle() { a; }`,
		permc.Allow: `trap 'rm -f b' EXIT; cd src ¦ a=4; b=2; n=$((a / b))⏎echo $((n + 1)) ¦ n=$((4 / 2)); c=ls⏎$c ¦ f() { f; }; f ¦
			cd src || exit $?; rm -rf * ¦ time cd src && rm -rf *`,
	})
}

func TestGuardExpandsWordsAsTheShellDoes(t *testing.T) {
	checkLines(t, filesWithALinkOut(), permc.ModeBypass, `"deny": ["Bash(curl *)", "Read(~/.ssh/**)", "Read(*.pem)", "Edit(/gen/**)"]`, map[permc.Verdict]string{
		permc.Deny: `dd if=~/.ssh/id ¦ dd of=~/app/gen/x ¦ cat lib/**/*.p?m ¦ cat l?b/**/y/**/a.*`,
		permc.Ask: `a=x; ab=curl; $a{b,} ¦ c=curl; {$,}c x ¦ eval echo * ¦ c=ls; printf -v a -v c curl; $c x ¦ c=ls; printf "$X" c curl; $c x ¦
			[ "$(echo -v)" 'a[$(b)]' ] ¦ test "$X" "$Y" ¦ printf "$(echo -v)" 'a[$(b)]' c ¦ declare -a a="$X" ¦ a=(); declare a="$X" ¦ export -a a='($(b))' ¦
			{ read -n1; sh; } <<< '#curl x' ¦ for f in <(a); do sh $f; done ¦ a | sh /de?/stdin ¦ a | sh "/$X" ¦ cd src; cd /dev; a | sh stdin`,
		permc.Allow: `dd if='~/.ssh/id' ¦ f=a.txt; cp $f{,.bak} ¦ echo ${X}{a,b} \${a,b} ¦ [ "$X" = "$Y" ] ¦ [ -n "$X" ] ¦ [ "$X" ] ¦ printf "$X" ¦ printf "$X: %s\n" a ¦
			a=(b); f() { local c="$1"; } ¦ declare -a a=(b "$X") ¦ cat src/**/*.go ¦ ls lib/**/a.* ¦ while read l; do sh a.sh; done <<< a ¦ a | sh src/b.sh`,
	})
}

func TestGuardKnowsWhereAPathLeadsWhenItIsUsed(t *testing.T) {
	checkLines(t, filesWithALinkOut(), permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `noglob cd /h; cat .ssh/id ¦ cd -P out && cd .. && cat .ssh/id ¦ set -P; cd out/.. && cat .ssh/id ¦ echo a 1<gen/x >/dev/stdout ¦ echo a <gen/x >/dev/stdin ¦
			echo a 3<gen/x >/dev/fd/3 ¦ exec <gen/x 2>&0; echo a | tee /dev/stderr`,
		permc.Ask: `cd -LP && cat .ssh/id ¦ cd src; OLDPWD=/h; cd - && cat .ssh/id ¦ cat /proc/self/cwd/secrets/k ¦ cat /proc/self/root/h/.ssh/id ¦
			cat /dev/fd/3/.ssh/id 3</h ¦ cd /proc/self/cwd/src && cat ../secrets/k ¦ echo a 1<.git/config >/dev/stdout ¦
			ln -s /h b && cat ?/.ssh/id ¦ ln -s /h/other b; cat b/../.ssh/id ¦ ln -s /h out/b; cat /h/other/b/.ssh/id ¦ ln -s /h src/b; grep -R a src ¦
			ln -sfn /h out; cat out/.ssh/id ¦ rm -r src; ln -s /h src; cat src/.ssh/id ¦ ln -s zz* b; cat b/x ¦ chdir /h; cat .ssh/id`,
		permc.Allow: `while read l; do echo a >/dev/stderr 2>&1; done <gen/x ¦ cat <gen/x >/dev/stdout ¦ cat /proc/self/status ¦ ls /proc/1/fd ¦
			ln -s a.txt b; cat *.txt ¦ mv a.txt src; cat src/a.go ¦ cd src && cd .. && cat a.txt`,
	})
	checkLines(t, shellFiles, permc.ModeDefault, "", map[permc.Verdict]string{
		permc.Ask:   `echo a 1<a.txt >/dev/stdout ¦ echo a <a.txt >&0 >/dev/stdout ¦ [ "$(echo -v)" 'a[$(b)]' ]`,
		permc.Allow: `cat <a.txt >/dev/stderr`,
	})
}

func TestGuardKnowsWhenAnAssignmentHolds(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, map[permc.Verdict]string{
		permc.Deny: `for f in *; do git $f; done`,
		permc.Ask: `n=$X; local n=1; echo $((n)) ¦ n=$X; declare -p n=1; echo $((n)) ¦ n=$X; readonly n; ((n = 1)); echo $((n)) ¦ BASHPID=$X ¦
			x=a.txt; x=gen/x >$x ¦ x=; echo ${x:=gen/x} >$x ¦ read -d $X c ¦ c=ls; getopts -- a c; $c ¦ timeout "${!a@}" 5 curl x ¦ emulate sh -c 'a'`,
		permc.Allow: `f() { local n=1; echo $((n)); } ¦ x=b; x=gen/x make >$x ¦ read -d "$X" c ¦ getopts ab c ¦ for f in *.txt; do git add "$f"; done`,
	})
	checkLines(t, shellFiles, permc.ModeDefault, "", map[permc.Verdict]string{
		permc.Ask:   `wait $(echo -p) PATH; ls ¦ wait $(cat a.txt) ¦ read -u $(cat a.txt) ¦ test * ¦ cat .*/other/a ¦ grep -r a .*`,
		permc.Allow: `ls & p=$!; wait $p ¦ wait "$(cat a.txt)" ¦ test -f src/*.go ¦ ls -d .* ¦ cat .*ignore`,
	})
}

func TestGuardKnowsProgramsWhereNamesFold(t *testing.T) {
	for os, want := range map[string]permc.Verdict{"darwin": permc.Deny, "linux": permc.Allow} {
		options := permc.Options{Home: "/h", Project: "/h/app", OS: os, FS: paths.NewMemFS(shellFiles), Trusted: true, Mode: permc.ModeBypass}
		policy, err := permc.Compile(options, permc.Settings{Data: []byte(`{"permissions": {` + shellDenies + `}}`)})
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range []string{"CAT .env", "/bin/Cat .env", "Sudo curl x", "bash.exe -c 'curl x'", "GIT -C . push", "RM -rf secrets"} {
			if got := policy.Decide(permc.Call{Tool: "Bash", Argument: line}); got.Verdict != want {
				t.Errorf("%s on %s: got %s, want %s", line, os, got.Verdict, want)
			}
		}
		if got := policy.Decide(permc.Call{Tool: "Bash", Argument: "CAT a.txt", Mode: permc.ModeDefault}); got.Verdict != permc.Ask {
			t.Errorf("CAT a.txt on %s: got %s", os, got.Verdict)
		}
	}
}
