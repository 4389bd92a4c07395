package stdlib_test

import (
	"maps"
	"testing"

	"github.com/permc/permc"
)

func filesWithALinkOut() map[string]string {
	files := maps.Clone(shellFiles)
	maps.Copy(files, map[string]string{"/h/app/out": "-> /h/other", "/h/other/a": "", "/h/app/lib/x/y/a.pem": ""})
	return files
}

func TestGuardFollowsTheShellsOptions(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"options that widen a glob", deny, lines{
			"shopt -s nocaseglob; cat .EN*", "bash -O dotglob -c 'cat *nv'", "env BASHOPTS=dotglob bash -c 'cat *nv'",
			"setopt globdots; cat *nv", "for i in 1 2; do cat *nv; shopt -s dotglob; done",
		}},
		{"a glob after git's options", deny, lines{"git -C . pus?"}},
		{"options that change words", ask, lines{
			"shopt -s nullglob; git zz* push", "set -k; git a=b push", "bash -k -c 'git a=b push'", "set -o histexpand",
		}},
		{"changed splitting", ask, lines{"IFS=, eval 'a=curl,x; $a'", "a=curl,x; for i in 1 2; do $a; IFS=,; done"}},
		{"an option that changes cd", ask, lines{"shopt -s cdable_vars; d=/h; cd d && cat .ssh/id"}},
		{"variables that a new shell runs", ask, lines{
			"env 'BASH_FUNC_ls%%=() { b; }' bash -c ls", "ENV='$(b)' sh -i",
		}},
		{"harmless options, and words that are none", allow, lines{
			"set -euo pipefail; make", "set +H; make", "set -- -k; make", "bash -eo pipefail -c make", "bash a.sh -k",
			"ssh -k a", "ENV=prod make", "shopt -s nullglob; ls *.none",
		}},
	})
}

func TestGuardFollowsWhatRunsLater(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"a trap runs after a cd", deny, lines{"trap 'echo >x' EXIT; cd gen", "trap 'cat .ssh/id' EXIT; cd"}},
		{"time as a keyword and as a program", deny, lines{
			"f() { cat .ssh/id; }; cd; time f", `cd /h; \time cd app && cat .ssh/id`,
		}},
		{"export expands before it assigns", deny, lines{
			"c=curl; export c=ls d=$($c x)", "c=curl; export c=ls d=$c; $d x",
		}},
		{"the program time assigns nothing", deny, lines{`c=curl; \time eval c=ls; $c x`}},
		{"a trap runs after HOME has changed", ask, lines{"trap 'cat ~/k' EXIT; HOME=/h/app/secrets"}},
		{"a timed function", ask, lines{"c=ls; f() { c=curl; }; time f; $c x"}},
		{"an exit that may not exit", ask, lines{"c=ls; if a; then c=curl; exit --help; fi; $c x"}},
		{"an error skips the rest of a line", ask, lines{
			"c=curl; : $((1/0)); c=ls\n$c x", "c=curl; : $((08)); \\\nc=ls\n$c x",
			"c=curl; eval ': $((1/0)); c=ls'; $c x", "c=curl; shift 1 2; c=ls\n$c x",
		}},
		{"a function that the shell calls", ask, lines{"command_not_found_handle() { a; }"}},
		{"a harmless trap", allow, lines{"trap 'rm -f b' EXIT; cd src"}},
		{"arithmetic that keeps its numbers", allow, lines{
			"a=4; b=2; n=$((a / b))\necho $((n + 1))", "n=$((4 / 2)); c=ls\n$c",
		}},
		{"recursion", allow, lines{"f() { f; }; f"}},
		{"a cd that is sure", allow, lines{"cd src || exit $?; rm -rf *", "time cd src && rm -rf *"}},
	})
}

func TestGuardExpandsWordsAsTheShellDoes(t *testing.T) {
	const denies = `"deny": ["Bash(curl *)", "Read(~/.ssh/**)", "Read(*.pem)", "Edit(/gen/**)"]`
	checkLines(t, filesWithALinkOut(), permc.ModeBypass, denies, []lineCase{
		{"a tilde after =", deny, lines{"dd if=~/.ssh/id", "dd of=~/app/gen/x"}},
		{"a glob of any depth", deny, lines{"cat lib/**/*.p?m", "cat l?b/**/y/**/a.*"}},
		{"braces that put a name together", ask, lines{"a=x; ab=curl; $a{b,}", "c=curl; {$,}c x"}},
		{"names of files as text", ask, lines{"eval echo *"}},
		{"printf sets a variable", ask, lines{"c=ls; printf -v a -v c curl; $c x", `c=ls; printf "$X" c curl; $c x`}},
		{"a word that may be -v", ask, lines{
			`[ "$(echo -v)" 'a[$(b)]' ]`, `test "$X" "$Y"`, `printf "$(echo -v)" 'a[$(b)]' c`,
		}},
		{"a value that is read as an array", ask, lines{
			`declare -a a="$X"`, `a=(); declare a="$X"`, "export -a a='($(b))'",
		}},
		{"a shell that may read a stream", ask, lines{
			"{ read -n1; sh; } <<< '#curl x'", "for f in <(a); do sh $f; done", "a | sh /de?/stdin", `a | sh "/$X"`,
			"cd src; cd /dev; a | sh stdin",
		}},
		{"tildes and braces that are plain", allow, lines{
			"dd if='~/.ssh/id'", "f=a.txt; cp $f{,.bak}", `echo ${X}{a,b} \${a,b}`,
		}},
		{"tests and formats that name no variable", allow, lines{
			`[ "$X" = "$Y" ]`, `[ -n "$X" ]`, `[ "$X" ]`, `printf "$X"`, `printf "$X: %s\n" a`,
		}},
		{"declarations that evaluate nothing", allow, lines{`a=(b); f() { local c="$1"; }`, `declare -a a=(b "$X")`}},
		{"a glob of any depth that reaches nothing", allow, lines{"cat src/**/*.go", "ls lib/**/a.*"}},
		{"a shell with a script of its own", allow, lines{"while read l; do sh a.sh; done <<< a", "a | sh src/b.sh"}},
	})
}

func TestGuardKnowsWhereAPathLeadsWhenItIsUsed(t *testing.T) {
	checkLines(t, filesWithALinkOut(), permc.ModeBypass, shellDenies, []lineCase{
		{"a cd that zsh makes", deny, lines{"noglob cd /h; cat .ssh/id"}},
		{"a cd through a link", deny, lines{"cd -P out && cd .. && cat .ssh/id", "set -P; cd out/.. && cat .ssh/id"}},
		{"a write to a descriptor that holds a file", deny, lines{
			"echo a 1<gen/x >/dev/stdout", "echo a <gen/x >/dev/stdin", "echo a 3<gen/x >/dev/fd/3",
			"exec <gen/x 2>&0; echo a | tee /dev/stderr",
		}},
		{"a cd to an unknown place", ask, lines{"cd -LP && cat .ssh/id", "cd src; OLDPWD=/h; cd - && cat .ssh/id"}},
		{"a link of the process", ask, lines{
			"cat /proc/self/cwd/secrets/k", "cat /proc/self/root/h/.ssh/id", "cat /dev/fd/3/.ssh/id 3</h",
			"cd /proc/self/cwd/src && cat ../secrets/k",
		}},
		{"a descriptor that holds a protected file", ask, lines{"echo a 1<.git/config >/dev/stdout"}},
		{"a link that the line makes", ask, lines{
			"ln -s /h b && cat ?/.ssh/id", "ln -s /h/other b; cat b/../.ssh/id",
			"ln -s /h out/b; cat /h/other/b/.ssh/id", "ln -s /h src/b; grep -R a src",
			"ln -sfn /h out; cat out/.ssh/id", "rm -r src; ln -s /h src; cat src/.ssh/id", "ln -s zz* b; cat b/x",
		}},
		{"chdir", ask, lines{"chdir /h; cat .ssh/id"}},
		{"descriptors and /proc, used plainly", allow, lines{
			"while read l; do echo a >/dev/stderr 2>&1; done <gen/x", "cat <gen/x >/dev/stdout",
			"cat /proc/self/status", "ls /proc/1/fd",
		}},
		{"paths that nothing has changed", allow, lines{
			"ln -s a.txt b; cat *.txt", "mv a.txt src; cat src/a.go", "cd src && cd .. && cat a.txt",
		}},
	})
	checkLines(t, shellFiles, permc.ModeDefault, "", []lineCase{
		{"a write to a descriptor that holds a file", ask, lines{
			"echo a 1<a.txt >/dev/stdout", "echo a <a.txt >&0 >/dev/stdout",
		}},
		{"a word that may be -v", ask, lines{`[ "$(echo -v)" 'a[$(b)]' ]`}},
		{"standard error holds no file", allow, lines{"cat <a.txt >/dev/stderr"}},
	})
}

func TestGuardKnowsWhenAnAssignmentHolds(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"each match of a loop's glob", deny, lines{"for f in *; do git $f; done"}},
		{"a number that may not be assigned", ask, lines{
			"n=$X; local n=1; echo $((n))", "n=$X; declare -p n=1; echo $((n))",
			"n=$X; readonly n; ((n = 1)); echo $((n))", "BASHPID=$X",
		}},
		{"a redirect sees the assignment before it", ask, lines{"x=a.txt; x=gen/x >$x", "x=; echo ${x:=gen/x} >$x"}},
		{"words that may split into names or run", ask, lines{
			"read -d $X c", "c=ls; getopts -- a c; $c", `timeout "${!a@}" 5 curl x`, "emulate sh -c 'a'",
		}},
		{"assignments that surely hold", allow, lines{
			"f() { local n=1; echo $((n)); }", "x=b; x=gen/x make >$x", `read -d "$X" c`, "getopts ab c",
			`for f in *.txt; do git add "$f"; done`,
		}},
	})
	checkLines(t, shellFiles, permc.ModeDefault, "", []lineCase{
		{"a word that may split into options", ask, lines{
			"wait $(echo -p) PATH; ls", "wait $(cat a.txt)", "read -u $(cat a.txt)", "test *",
		}},
		{"a glob that matches the parent directory", ask, lines{"cat .*/other/a", "grep -r a .*"}},
		{"words that cannot", allow, lines{
			"ls & p=$!; wait $p", `wait "$(cat a.txt)"`, "test -f src/*.go", "ls -d .*", "cat .*ignore",
		}},
	})
}

func TestGuardKnowsProgramsWhereNamesFold(t *testing.T) {
	folded := lines{"CAT secrets/new", "/bin/Tee gen/x", "Sudo curl x", "bash.exe -c 'curl x'",
		"GIT -C . push", "RM -rf gen"}
	for os, want := range map[string]permc.Verdict{"darwin": deny, "linux": allow} {
		t.Run(os, func(t *testing.T) {
			checkPolicy(t, compile(t, permc.Options{OS: os, Mode: permc.ModeBypass},
				shellFiles, shellDenies), []lineCase{
				{"deny rules follow the file system", want, folded},
			})
			checkPolicy(t, compile(t, permc.Options{OS: os}, shellFiles, shellDenies), []lineCase{
				{"such a name is never read-only", ask, lines{"CAT a.txt"}},
			})
		})
	}
}
