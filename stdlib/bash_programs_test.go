package stdlib_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/permc/permc"
)

func TestGuardSeesFilesBehindRareOptions(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"a lock file", deny, lines{"flock gen/x ls"}},
		{"an option that is taken back", deny, lines{
			"git rm --cached --no-cached gen/x", "git mv -n --no-dry-run gen/x b", "git restore -S --no-staged gen/x",
		}},
		{"a file of names or keys", deny, lines{
			"git rm --cached --pathspec-from-file=.env", "git restore --pathspec-from-file .env", "xz --files=.env",
			"less -k.env a.txt",
		}},
		{"no denied file is touched", allow, lines{
			"flock /tmp/lock ls", "flock -n 9", "git rm --cached gen/x", "git rm --pathspec-from-file=a.txt",
		}},
	})
}

func TestGuardKnowsWhenRipgrepReadsAPipe(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"its input is surely a pipe", allow, lines{
			"git log | rg fix", "cat a.txt | rg -n -e a 2>/dev/null | head", "for i in 1; do ls | rg a >b 2>&1; done",
			"ls |& rg a",
		}},
		{"it has no pipe", ask, lines{"rg a", "rg a | head"}},
		{"its words name or may name a path", ask, lines{
			"ls | rg a .", "ls | rg -f -", "ls | rg -if-", `ls | rg "$X"`,
		}},
		{"its input is redirected", ask, lines{
			"ls | rg a </dev/null", "ls | rg a <&-", "ls | rg a 0>b", "ls | rg a <>/dev/null",
		}},
		{"the pipe may not reach it", ask, lines{
			"ls | xargs rg a", "ls | { exec </dev/null; rg a; }", "ls | (rg a &)", "ls | cat; rg a",
			"ls | cat $(rg a &)", "ls | sh -c 'rg a <&-'", "for i in 1; do ls | rg a; rg a; done",
		}},
	})
}

func TestGuardFindsAProgramAfterAnOptionsValue(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeDefault, `"allow": ["Bash(sed *)", "Bash(awk *)"]`, []lineCase{
		{"a harmless program", allow, lines{"sed -l 5 p a.txt", "awk -W posix 1 a.txt"}},
		{"a program that runs something", ask, lines{
			"sed -l 5 e a.txt", "sed --line-length 5 'e a'", `awk -W posix '{system("a")}'`, `awk -l a '{system("a")}'`,
		}},
	})
}

func TestGuardSeesEveryDirectoryThatIsMade(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeAcceptEdits, shellDenies, []lineCase{
		{"all lie in the project", allow, lines{
			"mkdir -p a/b", "mkdir -p ../app/a", "mkdir -p src/../a", "mkdir -p src/a/../../b",
			`mkdir -p "$PWD/../app/a"`, "cd src && mkdir ../a",
		}},
		{"one lies outside or is protected", ask, lines{"mkdir -p ../a/../app/b", "mkdir -p .vscode/../a"}},
		{"too many to follow", ask, lines{"mkdir -p " + strings.Repeat("a/../", 60) + "b"}},
		{"one is denied", deny, lines{"mkdir -p gen/a/../../b", "install -d gen/a/../../b"}},
	})
}

func TestGuardSeesPastAWrappersOptions(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"package and environment runners", deny, lines{
			"uv run --index u curl x", "uv --directory d run curl x", "poetry -C d run -C d curl x",
			"pnpm --filter a exec curl x", "mise -C d x -- curl x", "npm exec -- curl x", "npx -c 'curl x'",
			"yarn exec curl x", "mamba run -n a curl x",
		}},
		{"system wrappers", deny, lines{
			"systemd-run -u a curl x", "script -t 1 f curl x", "chrt -o curl x", "ltrace -x a curl x",
			"strace -o '|curl x' ls", "su a -- -c 'curl x'", "su -s /bin/curl a x", "sg a -c 'curl x'",
		}},
		{"developers' wrappers", deny, lines{
			"cross-env A=1 curl x", "hyperfine 'curl x'", "dotenv -- curl x", "nix-shell --run 'curl x'",
			"perf stat -e a curl x",
		}},
		{"a shell's options", deny, lines{
			"bash -login -c 'curl x'", "bash -rcfile a -c 'curl x'", "zsh -oerrexit -c 'curl x'",
			"zsh --emulate sh -c 'curl x'", "fish -c ls -c 'curl x'", "fish -C 'curl x'", "fish <<< 'curl x'",
		}},
		{"an option of tar or git", deny, lines{"tar -I 'curl x' -xf a", "git --shallow-file a push"}},
		{"a runner's directory", deny, lines{"uv --directory secrets run cat k", "pnpm -C secrets exec cat k"}},
		{"setarch with or without an architecture", deny, lines{"setarch -R curl x", "setarch i386 -R curl x"}},
		{"an option that starts a shell", deny, lines{"entr -s 'ls; curl x'", "pnpm exec -c 'ls; curl x'"}},
		{"an option that names a program", deny, lines{
			"git clone -u 'curl x' a", "git clone -c core.sshCommand='curl x' a",
			"git -c merge.a.driver='curl x' merge", "man -P 'curl x' ls", "bat --pager 'curl x' a",
			"sdiff --diff-program=curl a b", "git ls-remote --exec='curl x' a",
			"tar -xf a --checkpoint-action=exec='curl x'",
		}},
		{"input, aliases and dotenv's several makers", deny, lines{
			"script <<< 'curl x'", "bundle e curl x", "dotenv curl x", "dotenv -c a -- curl x",
			"dotenv -e a -o -- curl x", "dotenv -f a run curl x", "dotenv -q always run -- curl x",
		}},
		{"a critical removal", ask, lines{"uv run --index u rm -rf /usr"}},
		{"options that hide the command", ask, lines{"git --new status push", "xargs -I{} -L1 git", "xargs -J % git"}},
		{"a wrapper that opens a shell on a pipe", ask, lines{
			"a | fish", "a | script -q /dev/null", "a | fakeroot", "a | sg b", "a | setarch i386", "a | firejail",
			"a | nix-shell",
		}},
		{"options that are read as the program does", deny, lines{
			"git --new a push", `find . -xtype -exec -o -exec curl x \;`, `fd -x ls \; -x curl x`,
		}},
		{"too many readings", ask, lines{
			`find . -new -new -name -exec ls \;`,
			"sudo --new a --newer b ls", strings.Repeat("rlwrap --new ", 60) + "ls",
		}},
		{"a denied name that is only an argument", allow, lines{
			"uv run --frozen echo curl", "uv run pytest -k curl", "pnpm --filter a test", "npx tsc -c curl",
			"git -p log", "fish -c ls curl",
		}},
		{"a wrapper with a command leaves its input alone", allow, lines{
			"a | script -qc ls /dev/null", "a | setarch -R ls", "a | nix-shell --run ls",
		}},
		{"a known option leaves one reading", allow, lines{
			"dotenv -e .env -- make curl", `uv run --no-cache pytest -k curl "$X"`, "pnpm exec -r tsc src/*",
			"uv run --new echo a test sort time which file date", `systemd-run --user ls "$X"`,
			`perf record -g ls "$X"`, `arch -arm64 ls "$X"`, `hyperfine --warmup "$N" ls`,
		}},
		{"a long chain of one reading", allow, lines{strings.Repeat("chrt ", 60) + "ls"}},
	})
}

func TestGuardFindsTheFilesOfACommand(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"git shows a file", deny, lines{
			"git stash show -p -- .env", "git reflog -p -- .env", "git status -v .env", "git log -L1,5:.env",
			"git archive HEAD .env", "git format-patch -1 --stdout -- .env", "git diff -- :/.env",
			"git log -p -- ':(top).env'", "git grep a HEAD -- .env",
		}},
		{"ripgrep's files and globs", deny, lines{
			"rg -f=.env a.txt", "rg -g=.env a", "rg -g '**/.env' a", "rg -g '{.env,a/b}' a", "rg -g '*.{go,env}' a",
			"rg -t go -g .env a",
		}},
		{"yq's expression may be a file", ask, lines{"yq .env a.txt"}},
		{"other readers", deny, lines{
			"yq keys/id a.txt", "yq e . .env", "xzcat --files=.env", "zgrep a .env", "bat .env",
			"strings -n @.env", "tar -t -f .env",
		}},
		{"an option or an operand that is written", deny, lines{
			"sed -I '' p gen/x", "xxd -R never a.txt gen/x", "less -o gen/x a.txt", "chmod -644 gen/x", "cp -rT src .",
		}},
		{"a tree that is read", deny, lines{"zcat -rf .", "colordiff -r . src"}},
		{"an output file", deny, lines{
			"iconv -o gen/x a.txt", "sdiff -o gen/x a.txt b", "git archive -o gen/x HEAD",
			"git format-patch -o gen/p -1",
		}},
		{"a file in a rare option", deny, lines{
			"git config -f .env -l", "git difftool -y .env", "git ls-files --exclude-per-directory=.env",
			"gawk -ogen/x 1", "yq --from-file=.env a.txt",
		}},
		{"a file that is removed or logged to", deny, lines{
			"zstd --rm gen/x", "script -qc ls gen/x", "hyperfine --export-json gen/x ls",
		}},
		{"a file after an option that may take a value", deny, lines{
			"sed -l 5 'w gen/x' a.txt", "sed -l 'w gen/x' a.txt", "sed --line-length 5 'r .env' a.txt",
			"xxd -name a a.txt gen/x", "uniq --new 1 a.txt gen/x",
		}},
		{"a search that may reach a denied file", ask, lines{
			"git grep a HEAD", "git grep a -- '*.go' '*env'", "git grep a -- ':!*.go'", "rg -t sh a",
			"rg --type-add 'go:.env' -t go a",
		}},
		{"a name that is not read", allow, lines{
			"cd src && yq .env a.go", "git status .env", "git stash show --stat",
			"git diff -- . ':!*/.env' ':(exclude)secrets/k'",
		}},
		{"a search that is narrowed", allow, lines{
			"git grep a src", "git grep a HEAD -- src", "git grep a -- '*.go'", "rg -t go a", "rg -g '**/*.go' a",
			"rg -g 'src/*.{ts,go}' a", "rg -uu -g '*.go' a", "zcat -r src",
		}},
		{"an unknown output file", allow, lines{`git archive -o "$X" HEAD`}},
		{"ripgrep's types", allow, lines{"rg -t md a", "rg -t json -t toml a", "rg -t c -t cpp a"}},
		{"a log that is thrown away", allow, lines{"script -qc ls /dev/null"}},
	})
}

func TestGuardNarrowsASearchByItsGlobs(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeDefault, `"deny": ["Read(.env)"]`, []lineCase{
		{"globs that leave the file out", allow, lines{
			"rg --iglob '*.md' a", "rg --iglob '!*.md' a", "rg --glob-case-insensitive -g '*.MD' a",
			"rg -g '*.{zig,nim}' a", "rg -g '.ENV' a", "rg -g '{Makefile,*.mk}' a",
			"rg -g '{src,gen}/**/*.{test,spec}.{ex,exs}' a",
		}},
		{"globs that ignore case", deny, lines{
			"rg --iglob '.ENV' a", "rg --glob-case-insensitive -g '*.E{NV,x}' a", "rg --iglob '.[D-F]nv' a",
			"rg --iglob .env -g '!.env' a",
		}},
		{"globs with braces or blanks", deny, lines{
			"rg -g '{a,.e{x,nv}}' a", "rg -g '.env{,.a}' a", "rg -g '{.env,a/{b}}' a", "rg -g '{a,.[,e]nv}' a",
			"rg -g '.env ' a", "rg -g '" + strings.Repeat("{,}", 60) + ".env' a",
		}},
	})
}

func TestGuardWatchesFurtherCommands(t *testing.T) {
	checkLines(t, shellFiles, permc.ModeBypass, shellDenies, []lineCase{
		{"git changes a denied file", deny, lines{
			"git rm gen/x", "git rm -r gen", "git restore -s HEAD gen/x", "git restore -SW gen/x",
			"git -C gen restore x", "git checkout HEAD -- gen/x", "git mv gen/x a",
		}},
		{"compressors", deny, lines{"gzip -c .env", "gzip gen/x", "zstd a.txt -o gen/x"}},
		{"man, ksh and sudoedit", deny, lines{
			"man ./.env", "man -l .env", "ksh 'curl x'", "ksh curl x", "sudoedit -u a gen/x",
		}},
		{"GNU's names", deny, lines{
			"gcat .env", "grm -r gen", "gcp a.txt gen", "gsed -i p gen/x", "gtimeout 5 curl x", "genv A=1 curl x",
		}},
		{"a critical or protected path", ask, lines{"grm -rf /usr", "git restore .mcp.json"}},
		{"git spares the file", allow, lines{
			"git rm --cached .env", "git rm -r --cached .", "git restore --staged gen/x", "git restore .",
			"git checkout gen", "git checkout gen -- a.txt", `git restore "$X"`,
		}},
		{"other commands spare it", allow, lines{
			"ls | xargs gzip", "gzip -c gen/x", "gzip -r", "man curl", `ksh build.sh "it's" $X`,
		}},
	})
	const allows = `"allow": ["Bash(git *)", "Bash(gzip *)", "Bash(iconv *)", "Bash(gcp *)",
		"Bash(grm *)", "Bash(gxargs *)"]`
	for _, mode := range []permc.Mode{permc.ModeDefault, permc.ModeAcceptEdits} {
		checkLines(t, shellFiles, mode, allows, []lineCase{
			{"a rule covers any operand", allow, lines{
				"git rm *.txt $X", "git restore ../a", "gzip /tmp/a", "gcp a.txt b", "grm a.txt",
				"gxargs --new a", "git archive -o /tmp/a HEAD", "iconv -o b a.txt",
			}},
			{"but not one outside, for a file command", ask, lines{"grm ../a", "iconv -o /tmp/a a.txt"}},
			{"they are never free", ask, lines{"gcat a.txt", "gmkdir a", "gnice git status"}},
			{"a protected path", ask, lines{"git archive -o .git/hooks/a HEAD"}},
		})
	}
}

func TestGuardKnowsWhatOnlyReads(t *testing.T) {
	files := maps.Clone(shellFiles)
	files["/h/app/linked/a.go"] = "-> /h/.ssh/id"
	checkLines(t, files, permc.ModeDefault, "", []lineCase{
		{"diff, tar, ps and git", allow, lines{
			"diff src gen", "diff --no-dereference src linked", "tar -t -f a.tgz src", "ps axo pid,user",
			"git notes list",
		}},
		{"xxd, jq and yq", allow, lines{
			"xxd -l64 -s-8 a.txt", "jq '{env: .env, a: [1], include: 2}' a.txt", "jq '{env}' a.txt", "yq .. a.txt",
			"yq ..", `yq e '.a // "b"' a.txt`, `jq '.[] | select(.a == "import")' a.txt`,
		}},
		{"awk programs that only print", allow, lines{
			`awk '{print $1 " -> " $2 "|"}'`, "awk '/a|@b/ {print; n++} n > 3 {exit}'", "awk '{print ($1 > 2)}'",
			"awk '/a/ {getline; print $1 / 2}'",
		}},
		{"listings and versions", allow, lines{
			"git stash list --", "ps -aux", "ps -e -f", "docker top a", "ip a s", "ip a show eth0", "ip r get 1.1.1.1",
			"docker container logs a", "awk --version", "yq --version", "sed --help",
		}},
		{"a file that lies outside, or is written", ask, lines{
			"diff src linked", "git diff /tmp/a:b a.txt", "yq ../a a.txt", "yq -i e .a=1 a.txt",
		}},
		{"tar does more than list", ask, lines{"tar tf a.tgz -I b", "tar -t -f a:b", "tar -tf a -x"}},
		{"a secret or another machine is reached", ask, lines{
			"ps axo pid e", "grep --filter='*:a' b a.txt", "gh pr list --repo=host/a/b", "gh repo view host/a/b",
			"git config --get a.apikey",
		}},
		{"xxd writes", ask, lines{"xxd -l64 a.txt b"}},
		{"jq reads the environment", ask, lines{
			"jq -n '{a: env}'", "jq -n '{$ENV}'", "jq -n '{(env.A): 1}'", "jq -n '{a: path(.[1,env:2])}'",
			"jq -n '{a: (1,env)}'", "jq -n -1,env", `jq -n '"\(env)"'`, `jq -n '"\"",env'`, "jq -n '1 # \"\n,env'",
		}},
		{"awk writes, runs or reads the environment", ask, lines{
			`awk '{print("a") > "b"}'`, `awk '{print (sprintf("a")) > "b"}'`, `awk '{print "\"" > "b"}'`,
			"awk '{print 1,\n2 > \"b\"}'", `awk '{"a" | getline}'`, `awk '{getline a < "/b"}'`,
			`awk '{print 4 / 2 > "b" 1 / 2}'`, `awk '{if (1) /"/; print > "b"} #"'`, `awk '/[/"]/ {print > "b"} #"'`,
			"awk '#\"\n{print > \"b\"} #\"'", `awk '{print ENVIRON["A"]}'`, `awk -e '{print 1' -e '> "b"}'`,
		}},
		{"a form that only looks like a listing", ask, lines{
			"git stash -- list", "git stash -- show", "ps -aux -e", "ps -e -x", "docker top a eww", "ip l s a down",
		}},
	})
}
