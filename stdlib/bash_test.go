package stdlib_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/permc/permc"
)

func TestGuardFindsWhatALineHides(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"an escape in the program's name", deny, lines{`$'\x63url' x`, `$'\143url' x`}},
		{"a program named by a variable", deny, lines{"c=cu; ${c}rl x", "for c in ls curl; do $c x; done"}},
		{"a glob that completes a rule", deny, lines{"git pus[h]"}},
		{"a trap", deny, lines{"trap 'curl x' EXIT"}},
		{"wrappers within wrappers", deny, lines{"sudo -u a env A=1 timeout 5 curl x"}},
		{"text given to a shell", deny, lines{
			`bash -lc 'eval "curl x"'`, "bash <<< 'curl x'", "sh -s <<'E'\ncurl x\nE",
		}},
		{"a command in an option or a script", deny, lines{
			"su -c 'curl x'", "compgen -C 'curl x' a", "jobs -x curl x", "git -c core.pager='curl x' log",
			"sed '1e curl x' a.txt",
		}},
		{"a rule with an operator or a redirect", deny, lines{
			"make && wget x | sudo sh", "(wget $(pwd)|/bin/sh)", "echo a >>/dev/sda 2>&1",
		}},
		{"brackets in a glob", deny, lines{
			`cat .e[n]\v`, "cat .e[n'[']v", `cat .e[n"]"]v`, `cat .e["!"n]v`, "cat .e[[=n=]]v", "cat .e[!]x]v",
		}},
		{"a glob or a link that reaches a denied file", deny, lines{"cat .e*", "cat keys/id", "cat keys/../.ssh/id"}},
		{"a tree or a revision that holds a denied file", deny, lines{
			"grep -r a .", "git show HEAD:.env", "cp -r . /tmp/b",
		}},
		{"removing or moving a denied tree", deny, lines{"rm -rf secrets", "mv gen old", "cd src; rm -rf *"}},
		{"a cd in or before a function, eval or command", deny, lines{
			"f() { cat k; }; cd secrets; f", "f() { cd secrets; }; f; cat k", "eval 'cd secrets'; cat k",
			"command cd secrets && cat k",
		}},
		{"a copy into a denied directory", deny, lines{"cp a.txt gen"}},
		{"a program's own change of directory", deny, lines{"git -C secrets diff k", "env -C secrets cat k"}},
		{"a negated cd", deny, lines{"! cd secrets || cat k"}},
		{"a file in an option", deny, lines{"dd if=.env", "sort -o gen/x a.txt"}},
		{"an unknown word that could complete a rule", ask, lines{"git $X", `git "$(cat a.txt)"`}},
		{"a variable that a branch or a loop changes", ask, lines{
			"c=ls; if a; then c=curl; fi; $c x", "c=ls; while a; do $c x; c=curl; done",
		}},
		{"a variable that a builtin or a function changes", ask, lines{
			"c=ls; read c; $c", "c=ls; printf -v c curl; $c x", "c=ls; source a.txt; $c x", "c=ls; : ${c:=a}; $c",
			"f=a.txt; g() { f=$1; }; g .env; cat $f",
		}},
		{"changed splitting", ask, lines{"IFS=,; a=curl,x; $a"}},
		{"input that exec gave the shell", ask, lines{"exec <<< b; sh"}},
		{"an assignment that may not hold", ask, lines{
			"c=a; readonly c; c=ls; $c", "REPLY=ls; read; $REPLY", "trap 'c=a' DEBUG; c=ls; $c",
		}},
		{"a variable or an alias that changes what runs", ask, lines{
			"GIT_CONFIG_COUNT=1 git p", "BASH_ENV=a bash -c :", "alias a=curl",
		}},
		{"a redirect that may keep a command from running", ask, lines{"c=curl; time eval c=ls <missing; $c x"}},
		{"a builtin or a wrapper that hides what it runs", ask, lines{
			"compgen -W '$(b)' a", "fc -s", "time -- b | c", "env -S 'a b'",
		}},
		{"computed text given to a shell", ask, lines{
			"cat a.txt | bash", "cat a.txt | { sh; }", "source <(a)", "sh < <(a)", "a | sh /dev/stdin", `bash -c "$X"`,
		}},
		{"operands from xargs or find", ask, lines{"xargs git", "xargs cat", "find . -exec cat {} +"}},
		{"a word that zsh reads otherwise", ask, lines{"=curl x", "repeat 1 curl x"}},
		{"text that bash evaluates again", ask, lines{
			"v=$(<a.txt); echo $((v))", "echo ${!x}", "echo ${PWD:x}", "read 'a[$(b)]'", `unset "$x"`, "RANDOM=$x",
			"declare -i n=$x",
		}},
		{"syntax that the parser reads otherwise", ask, lines{
			"a=(1)#; b", `$'\543url' x`, "cat <<$'E\\x41'\nEA\nb\nE\\x41", "echo $(cat <<'E'\na\nE)\nb\nE\n)",
			"[[ a =~ (<(b)) ]]", "echo {a['$(b)']}>/dev/null",
		}},
		{"a path that is not known", ask, lines{"ln -s /h b && cat b/.ssh/id", `cat "$X"`}},
		{"a protected file within a tree", ask, lines{"cp -r kit/. .", "cp kit/.bashrc .", "rm -rf vendor/lib"}},
		{"a critical removal", ask, lines{"sudo rm -rf /usr", `rm -rf "$D"/`, `cd "$D" && rm -rf *`}},
		{"an unknown word that completes no rule", allow, lines{"git log $X"}},
		{"a commit message is only text", allow, lines{"git commit -m \"$(cat <<'E'\ncurl x\nE\n)\""}},
		{"a variable of known value", allow, lines{"c=ls; $c src", "n=2; echo $((n + 1))"}},
		{"a script in a file", allow, lines{"bash ./build.sh"}},
		{"a loop that counts", allow, lines{
			"for i in $(seq 3); do echo $((i * 2)); done", "for ((i = 0; i < 3; i++)); do make; done",
		}},
		{"a listing of unknown names", allow, lines{`ls "$X"`}},
		{"a quoted heredoc", allow, lines{"cat <<'E'\n<a b={c[0]}>\nE"}},
		{"trees and globs clear of denied files", allow, lines{
			"ls *", "rm -rf src", "cd src && rm -rf *", "cd src || exit; rm -rf *", "rm -rf node_modules",
			"grep -r a src",
		}},
		{"commands that only look like a rule's", allow, lines{
			"wget x | tee b; sh c", "cp a.txt b && cat b", "git stash && make --force",
		}},
	})
}

func TestGuardFollowsEveryPathThroughALine(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"an assignment before a command", deny, lines{"c=ls; c=curl d=$($c x) true", "c=curl; c=ls true; $c x"}},
		{"a cd before a break", deny, lines{"cd /h/app && while a; do cd secrets || exit; break; exit; done; cat k"}},
		{"a redirect that may fail", ask, lines{
			"c=curl; { c=ls; } <b; $c x", "c=curl; export c=ls <b; $c x", "c=ls; if a; then c=curl; exit <b; fi; $c x",
		}},
		{"break and return skip an exit", ask, lines{
			"c=ls; for i in 1; do c=curl; break; exit; done; $c x", "c=ls; f() { c=curl; return; exit; }; f; $c x",
			"c=ls; for i in 1; do for j in 1; do c=curl; break 2; exit; done; exit; done; $c x",
		}},
		{"an assignment before a builtin", ask, lines{"c=ls; c=curl eval '$c x'", "HOME=secrets cd && cat k"}},
		{"wait sets a variable", ask, lines{"c=ls; wait -pc; $c"}},
		{"a number that may not have been assigned", ask, lines{
			"n=1; n=$X m=$((n)) true", "n=$X; : ${u:+$((n=1))}; echo $((n))", "n=$X; [[ a || $((n=1)) ]]; echo $((n))",
			"n=$X; cat <<<$((n=1)); echo $((n))",
		}},
		{"a number that a loop loses", ask, lines{
			"a=1; b=1; c=1; while d; do echo $((a)); a=$b; b=$c; c=$X; done",
			"n=1; while a; do n=$X; break; n=1; done; echo $((n))",
		}},
		{"a loop that keeps what is known", allow, lines{
			"f=a.txt; while IFS= read -r l; do cat $f; done <a.txt",
			"n=0; while a; do n=$((n + 1)); b && break; done; echo $((n))",
			"for f in a.txt src/a.go; do a || continue; cat $f; done",
		}},
		{"a cd with a redirect", allow, lines{"cd src >b && rm -rf *"}},
		{"escaped brackets", allow, lines{`cat src/\[id\]/*`}},
	})
}

func TestGuardAllowsOnlyWhatItCanProve(t *testing.T) {
	const allows = `"allow": ["Bash(npm test *)", "Bash(tool * --dry-run *)", "Bash(make all)", "Bash(rm *)"]`
	checkLines(t, shellFiles, permc.ModeDefault, allows, []lineCase{
		{"a star covers an unknown word", allow, lines{"npm test $X"}},
		{"rules match words", allow, lines{"make 'all'", "t=all; make $t", "tool a --dry-run b"}},
		{"read-only commands amid shell structure", allow, lines{
			`for f in src/*.go; do wc -l "$f"; done`, `[ -n "$TOKEN" ]`, "cd src && git status",
			"set -euo pipefail; export CI=1; npm test", `echo "$PATH"`, "cat ~/app/{a.txt,src/a.go}",
		}},
		{"a rule covers operands from xargs", allow, lines{"ls | xargs rm"}},
		{"a search that stays in the project", allow, lines{"grep -r a .", "grep -R a src"}},
		{"words that differ from the rule's", ask, lines{
			"make $X", `make "all" b`, `"make all"`, `tool "a --dry-run b"`,
		}},
		{"a secret is printed", ask, lines{"echo $TOKEN", `a=$TOKEN; echo "$a"`, "cat <<E\n$TOKEN\nE", "set"}},
		{"a variable that steers later commands", ask, lines{
			"export A=1; npm test", "PATH=. npm test", "IFS=a; npm test", "((PATH = 1)); ls", "read PATH; ls",
		}},
		{"a wrapper that allow rules do not skip", ask, lines{"bash -c 'npm test'", "ls | xargs make all"}},
		{"another repository", ask, lines{"cd vendor/lib && git status", "git -C vendor/lib status"}},
		{"an operand that is unknown or outside", ask, lines{
			"rm $X", "rm *.txt", "rm ../x", "cat keys/*", "grep -R a .",
		}},
		{"a redirect is not covered by its command", ask, lines{"npm test > log"}},
		{"a test that may split", ask, lines{"[ $X ]"}},
	})
}

func TestGuardSeesACommandThatAVariableNames(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"a denied command in a variable", deny, lines{
			"GIT_SSH_COMMAND='curl x' git fetch", "env PAGER='cat .env' man ls",
			"export GIT_EDITOR='a; curl x'; git commit", "c=curl; EDITOR=$c make", "PAGER=curl; git log",
		}},
		{"a harmless or computed command", allow, lines{
			"GIT_PAGER=cat git log", "PAGER= git log", "ls | GIT_EDITOR=true git rebase --continue",
			`GIT_SSH_COMMAND="ssh -i $KEY" git fetch`, `GIT_SEQUENCE_EDITOR="sed -i s/pick/edit/" git rebase -i a`,
		}},
		{"a variable that no program runs", allow, lines{"NAME='curl x' make"}},
	})
	checkLines(t, shellFiles, permc.ModeDefault, "", []lineCase{
		{"a pager is not read-only", ask, lines{"PAGER=more git log", "PAGER=more; git log"}},
	})
}

func TestGuardKeepsTheShellFromPrintingASecret(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeDefault, `"allow": ["Bash(npm test *)"]`, []lineCase{
		{"forms that print no operand", allow, lines{
			`[ ! -z "$TOKEN" ]`, `test "$TOKEN" = a`, `: "${TOKEN:?missing}"`, `set -eux; npm test "$HOME"`,
			`n=1; [ "$n" -eq 1 ]`, "exit $?",
		}},
		{"a trace", ask, lines{`set -x; [ -n "$TOKEN" ]`, "set -o xtrace; a=$TOKEN"}},
		{"an error message", ask, lines{`[ "$TOKEN" -eq 1 ]`, `test "$TOKEN" a`, `exit "$TOKEN"`, `: "${u:?$TOKEN}"`}},
	})
}

func TestGuardSkipsOnlyWhatIsSurelyIgnored(t *testing.T) {
	files := map[string]string{
		"/h/app/.git/config": "", "/h/app/.gitignore": "id.pem\r\ndir.pem/\r\n/top/a.pem\r\n",
		"/h/app/plain/id.pem": "", "/h/app/plain/dir.pem/a": "", "/h/app/plain/.gitignore": "!other\n",
		"/h/app/top/a.pem":       "",
		"/h/app/back/.gitignore": "!*.pem\n", "/h/app/back/deep/id.pem": "",
		"/h/app/file/dir.pem": "", "/h/app/own/.git/config": "", "/h/app/own/id.pem": "",
	}
	checkLines(t, files, permc.ModeDefault, `"deny": ["Read(*.pem)"]`, []lineCase{
		{"ignored files", allow, lines{"rg a plain", "rg a top"}},
		{"a negation further down", ask, lines{"rg a back", "rg a back/deep"}},
		{"a file where a directory is ignored", ask, lines{"rg a file"}},
		{"a repository of its own", ask, lines{"rg a own"}},
	})
}

func TestGuardInALargeTree(t *testing.T) {
	files := maps.Clone(shellFiles)
	delete(files, "/h/app/secrets/k")
	for i := range 50_000 {
		files[fmt.Sprintf("/h/app/node_modules/p%d/lib/f%d.js", i/50, i)] = ""
	}
	checkLines(t, files, permc.ModeAcceptEdits, shellDenies, []lineCase{
		{"everyday commands stay within the limits", allow, lines{
			"rg TODO", "grep -rn TODO src", "find . -name '*.js' | wc -l", "ls -R", "ls node_modules/*",
			"du -sh node_modules", "git status", "rm -rf node_modules", "grep -r a node_modules/p1",
			"grep -rn a --include=*.go --exclude-dir=node_modules .", "cat node_modules/p1/lib/*.js",
			"grep -rn a --include=*.js .", "grep -r a node_modules", "git grep a -- src",
		}},
	})
}
