package stdlib_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
)

func TestRulesMatchByMeaning(t *testing.T) {
	files := map[string]string{"/h/app/.git/": "", "/h/app/dist/a": "", "/h/app/odd/-rf": ""}
	const permissions = `"allow": ["Bash"], "deny": [
		"Bash(git push --force *)", "Bash(git push origin main *)", "Bash(rm -rf *)", "Bash(sudo chmod -R *)",
		"Bash(git commit -m 'a b' *)", "Bash(git stash drop)", "Bash(curl -X DELETE *)",
		"Bash(python -m pip install *)",
		"Bash(cp -r ~/a *)", "Bash(ln -s dist/a *)", "Bash(docker rm *)", "Bash(kubectl get secret *)"]`
	checkLines(t, files, "", permissions, []lineCase{
		{"options in any order and spelling", deny, lines{
			"git push origin x -f", "git push -uf", "git -C . push --mirror", "rm dist -R --force",
			"rm --rec --for dist",
			"curl https://a.example -sXDELETE", "curl --request delete a.example", "git commit -a --message='a b'",
		}},
		{"operands as the program reads them", deny, lines{
			"git push origin +x", "git push origin a:refs/heads/main", "git push -q origin x main",
			"ln -sf ./dist/a/ b",
			"cp -R ~/a b", "kubectl get pods,secrets", "kubectl -n a get Secret/db",
		}},
		{"aliases", deny, lines{"docker container remove a", "/usr/bin/git push -f", "python3.12 -m pip -q install a"}},
		{"behind and within wrappers", deny, lines{
			"timeout 5 git push -f", "bash -c 'rm -fr a'", "sudo -u a env chmod 777 --recursive a",
			"npx -y git@2 push -f",
		}},
		{"a script behind its interpreter", deny, lines{"bash /usr/bin/git push -f", "node ./docker rm a"}},
		{"an option that names a program, and takes no shell text", allow, lines{
			"npm test --script-shell 'git push -f'", "npm test --script-shell sh <<< 'git push -f'",
		}},
		{"by the known words of a command", deny, lines{"git push --frob -f", "git push --frob x origin main"}},
		{"after a glob is expanded", deny, lines{"cd odd && rm * a"}},
		{"an exact rule, respelt", deny, lines{"git 'stash' drop", "git stash drop --"}},
		{"look-alikes", allow, lines{
			"git push --force-with-lease", "git push origin main:x", "git push -o -f", "rm -r dist", "rm -- -rf",
			"rm d*",
			"git push -f --no-force origin x", "chmod -R 777 a", "sudo chmod 777 a", "git commit b -m a",
			"git stash drop -q",
			"git stash drop 1", "curl -X GET a.example/DELETE", "pip install a", "kubectl get pods secret",
			"docker image rm a",
		}},
		{"computed words that could complete a rule", ask, lines{
			`git push "$r" x`, `git push origin "$b"`, `git push origin "a:$b"`, `curl -s -X "$m" a.example`,
			`git --frob status push -f`, `kubectl -n a get "$kind"`, `git -C . "$verb"`,
		}},
		{"computed words that could not", allow, lines{
			`git push origin "feature/$b:x"`, `git -C "$d" status`, `curl -H "$h" a.example`,
			`kubectl get pods -n "$n"`,
		}},
	})
}

func TestTheHostMatchesOnlyText(t *testing.T) {
	const permissions = `"allow": ["Bash"], "deny": ["Bash(git push --force *)", "Bash(prisma *)", "Read(.env)"]`
	checkPolicy(t, compile(t, permc.Options{Profile: permc.ClaudeCode}, shellFiles, permissions), []lineCase{
		{"other spellings", allow, lines{"git push -f", "npx prisma db push", "vim .env", "git add .env"}},
	})
}

func TestAnArtifactMatchesByMeaning(t *testing.T) {
	data, err := compile(t, permc.Options{}, nil, `"allow": ["Bash"], "deny": ["Bash(git push --force *)"]`).MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	for _, skips := range []bool{false, true} {
		policy, err := permc.LoadArtifact(permc.Options{Project: t.TempDir(), SkipIndexes: skips}, data)
		if err != nil {
			t.Fatal(err)
		}
		checkPolicy(t, policy, []lineCase{{"respelt", deny, lines{"git push a -f"}}, {"another", allow, lines{"git push a"}}})
	}
}

func TestFilesNamedToUnknownCode(t *testing.T) {
	files := map[string]string{
		"/h/app/.env": "", "/h/app/link": "-> .env", "/h/app/secrets/k": "", "/h/.ssh/id": "", "/h/app/a": "",
	}
	checkLines(t, files, "", `"allow": ["Bash"], `+shellDenies, []lineCase{
		{"a program without a spec", ask, lines{
			"tool .env", "tool --config=.env", "tool -f.env", "tool a=@.env", "tool -v .env:/app/x", "tool link",
			"tool .e*",
			"tool secrets", "tool --key=~/.ssh/id", "cd /h && tool app/.env", "timeout 5 tool .env",
		}},
		{"a command that is partly understood", ask, lines{"git frob .env", "du --frob .env"}},
		{"the arguments of a script", ask, lines{"python3 a .env", "npm test -- .env"}},
		{"names of no such file", allow, lines{"tool a", "tool sub/.env", "tool 'see .env'", `tool "$f"`,
			"tool https://a.example/.env"}},
		{"files that are used, or only named", allow, lines{"ssh -i ~/.ssh/id box", "echo .env",
			"git check-ignore .env"}},
	})
}

func TestOutputOfAKnownShape(t *testing.T) {
	files := map[string]string{
		"/h/app/.git/": "", "/h/app/.gitignore": ".env\n", "/h/app/.env": "", "/h/app/src/a.go": "",
		"/h/app/src/My notes.md": "",
		"/h/app/links/out.go":    "-> /etc/passwd", "/h/app/odd/a .env": "", "/h/app/odd/b -f": "", "/h/other/a": "",
	}
	const permissions = `"allow": ["Bash(git push *)", "Bash(mktemp *)", "Bash(cp *)", "Bash(rm *)", "Bash(ln *)"],
		"deny": ["Bash(git push --force *)", "Read(.env)"]`
	checkLines(t, files, "", permissions, []lineCase{
		{"names are no options", allow, lines{
			"git push origin $(git branch --show-current)",
			`b=$(git rev-parse --abbrev-ref HEAD 2>/dev/null); git push origin "$b"`,
			"git log $(git merge-base HEAD main)..HEAD", `git log --since="$(date +%F)"`,
			`cd "$(git rev-parse --show-toplevel)" && ls src`,
		}},
		{"output that could be one", ask, lines{
			"git push origin $(git branch)", "git push origin $(date +-f)", "git push origin $(git rev-parse -- -f)",
			"git push origin $(git branch --show-current 2>&1)",
			"git push origin $(git branch --show-current; echo -f)",
			`git push origin "$(git branch --show-current)-f"`, "git log --author $(git rev-parse a) -S --output=x",
			"git() { echo -f; }; git push origin $(git branch --show-current)",
		}},
		{"a new temporary directory is free", allow, lines{
			`d=$(mktemp -d) && cp src/a.go "$d/" && cat "$d/a.go" > "$d/b"; rm -rf "$d"`,
			`f=$(mktemp) && ls > "$f" && cat "$f"`,
		}},
		{"but not what lies beyond it", ask, lines{
			`d=$(mktemp -d) && cat "$d/../a"`, `d=$(mktemp -d) && ln -s /etc "$d/a" && cat "$d/a/passwd"`,
			`d=$(mktemp -d -p /etc) && ls > "$d/a"`, "ls > /tmp/tmp.XXXXXXXXXX/a", `d=$(mktemp -du) && ls > "$d/a"`,
		}},
		{"nor one that is made elsewhere", ask, lines{`export TMPDIR=/etc; d=$(mktemp -d); ls > "$d/a"`}},
		{"commands that read what a search finds", allow, lines{
			"find src | xargs cat", "find . -type f -name '*.go' 2>/dev/null | sort | head -5 | xargs -n1 wc -l",
			`find . -type f \( -name '*.go' -o -name '*.md' \) -exec grep -l a {} +`, "git ls-files src | xargs wc -l",
			"rg -l a src | xargs -I{} head -1 {}", "fd -e md -x cat", "find odd -type f -print0 | xargs -0 cat",
			"ls | xargs echo",
		}},
		{"searches that find too much", ask, lines{
			"find . -type f | xargs cat", "find . -type f -print -name '*.go' | xargs cat",
			"find . ! -name '*.go' -type f | xargs cat",
			"find . -name '*.go' -type f -o -type f | xargs cat", "find links | xargs cat",
			"find ../other -exec cat {} +",
			"find . -maxdepth 0 | xargs grep -r a", "find . -name app | xargs rg -uu a",
		}},
		{"what xargs does with no name, or no placeholder", ask, lines{
			"find src -name none | xargs grep -r a", "git -C src ls-files | xargs cat",
			"find src -type f | xargs -I -ob -L1 sort -ob", "find src -type f | xargs -I a -i cat a",
		}},
		{"a placeholder that is cancelled", deny, lines{"find src -type f | xargs -I .env -L1 cat .env"}},
		{"names that xargs would split", ask, lines{"find odd -name 'a*' | xargs cat",
			"find odd -name 'b*' | xargs cat"}},
		{"lines that are not a search's results", ask, lines{
			"find src -printf .env | xargs cat", "find src 2>&1 | xargs cat", "find src | sed s/a/b/ | xargs cat",
			"find src | xargs -a list cat", "find src | xargs -d / cat", "find src | head -c 1 | xargs cat",
			"ls | xargs cat",
			"{ find src; echo .env; } | xargs cat", "find src | xargs cat < src/a.go",
		}},
		{"commands that do more than read", ask, lines{
			"find src -exec touch {} +", "find src -type f | xargs uniq", "find src -type f | xargs sort -o",
			"find src -exec sh -c 'cat {}' \\;", "find src -type f | xargs sed",
			"find src -type f -exec cat {} + -delete",
		}},
		{"a pager that is none", allow, lines{"GIT_PAGER=cat git log", "export GH_PAGER=cat; gh pr list",
			"PAGER= git log"}},
		{"another pager", ask, lines{"GIT_PAGER=less git log", "PAGER='cat -' git log", "GH_PAGER=less; gh pr list"}},
	})
}

func TestPartsHaveReadingsAndEffects(t *testing.T) {
	files := map[string]string{
		"/h/app/.git/": "", "/h/app/.gitignore": "node_modules/\n/build\n", "/h/app/src/a.go": "", "/h/app/a.txt": "",
		"/h/app/node_modules/a/b": "", "/h/app/build/a": "", "/h/app/src/build/a": "", "/h/notes": "", "/tmp/a/b": "",
	}
	policy := compile(t, permc.Options{}, files, "")
	type read struct{ Reading, Unknown, Effects string }
	for _, tt := range []struct {
		name, line string
		want       read
	}{
		{"read-only", "ls -a", read{"ls --all", "", ""}},
		{"a respelling", "git push -u origin +a", read{"git push --set-upstream --force origin +a", "",
			"publishes, destroys"}},
		{"no spec", "tool a", read{"", "tool", ""}},
		{"a gap", "git push --frob", read{"git push", "--frob", "publishes"}},
		{"a wrapper that is skipped", "nice git push", read{"git push", "", "publishes"}},
		{"one that is not", "sudo git push -u", read{"sudo git push --set-upstream", "", "publishes, elevates"}},
		{"text from a pipe", "psql <<< 'DROP TABLE a'", read{"psql", "", "publishes, destroys"}},
		{"a script", "sh -c 'git push'", read{"sh -c 'git push'", "", "publishes, executes"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			part := policy.Explain(permc.Call{Tool: "Bash", Argument: tt.line}).Parts[0]
			if diff := cmp.Diff(tt.want, read{part.Reading, part.Unknown, part.Effects.String()}); diff != "" {
				t.Error(diff)
			}
		})
	}
	for _, tt := range []struct {
		name     string
		destroys bool
		lines    lines
	}{
		{"a directory that git does not ignore", true, lines{
			"rm -rf src", "rm -r src/build", "rm -rf .git", "rm -rf s*", "rm -rf src/*", "cd src && rm -r build",
			"sudo rm -r src",
		}},
		{"outside", true, lines{"rm -r ~/notes", "rm -rf ../missing", "rm -rf /tmp", "rm -rf /srv/*"}},
		{"unknown paths", true, lines{`rm "$f"`, `rm -f "src/$f"`, "ls | xargs rm", "find . -name a -delete"}},
		{"what git ignores", false, lines{"rm -rf node_modules build", "rm -rf node_modules/a", "rm -rf build/*",
			"find build -delete"}},
		{"what is temporary", false, lines{"rm -rf /tmp/a", "rm -rf /tmp/a*", `d=$(mktemp -d); rm -rf "$d"`}},
		{"files, and what is not there", false, lines{"rm -rf a.txt", "rm -rf missing", "rm ~/notes", "rm *.txt",
			"mv src b"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			for _, line := range tt.lines {
				destroys := false
				for _, part := range policy.Explain(permc.Call{Tool: "Bash", Argument: line}).Parts {
					destroys = destroys || part.Effects.Has("destroys")
				}
				if destroys != tt.destroys {
					t.Errorf("%q: destroys is %v", line, destroys)
				}
			}
		})
	}
}

func TestSQLThatIsEchoedHasItsEffects(t *testing.T) {
	parts := compile(t, permc.Options{}, nil, "").Explain(permc.Call{Tool: "Bash", Argument: "echo 'DROP TABLE a' | psql"}).Parts
	if diff := cmp.Diff("publishes, destroys", parts[1].Effects.String()); diff != "" {
		t.Error(diff)
	}
}

func TestWritesThatHideInOtherWords(t *testing.T) {
	files := map[string]string{"/h/app/cfg/a": "", "/h/app/a.txt": "", "/h/out": ""}
	checkLines(t, files, permc.ModeAcceptEdits, "", []lineCase{
		{"BSD's script is a file to GNU sed", ask, lines{"sed -n -i '' cfg/../../out", "sed -i '' cfg/../../out a.txt"}},
		{"but only if there is one", allow, lines{"sed -i '' /a/d a.txt && sed -i '' /b/d a.txt"}},
	})
	checkLines(t, files, "", "", []lineCase{{"a wrapper that writes is not skipped", ask, lines{"command time -o a.txt ls"}}})
}

func TestBSDReadsSomeWordsOtherwise(t *testing.T) {
	files := map[string]string{"/h/app/a": "", "/h/app/dir/link": "-> /h/notes", "/h/notes": "", "/h/app/.git/": ""}
	differing := lines{"cp a --sparse /out", "head a -n /h/notes", "touch a -d /out", "cp -r dir b"}
	for os, want := range map[string]permc.Verdict{"darwin": ask, "linux": allow} {
		checkPolicy(t, compile(t, permc.Options{OS: os, Mode: permc.ModeAcceptEdits}, files, ""), []lineCase{
			{"outside, on " + os, want, differing},
			{"options at the end, on " + os, allow, lines{"mv a . -v", "cp a b -v", "head a -n 3", "sed s/a/b/ a -n"}},
		})
	}
}
