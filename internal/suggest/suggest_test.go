package suggest_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

// suggestionPolicy compiles a small policy, with further allow rules, for a project below home.
func suggestionPolicy(t *testing.T, home string, profile permc.Profile, allowed ...string) *permc.Policy {
	t.Helper()
	policy, err := permc.Compile(
		permc.Options{Home: home, Project: filepath.Join(home, "app"), Profile: profile, AllowedTools: allowed},
		permc.Settings{Data: []byte(`{"permissions": {"deny": ["Bash(shred *)"], "ask": ["Bash(git push *)"]}}`)})
	if err != nil {
		t.Fatal(err)
	}
	return policy
}

func TestSuggest(t *testing.T) {
	home := t.TempDir()
	for _, test := range []struct {
		tool, argument string
		want           []string
	}{
		{"Bash", "npm test", []string{"Bash(npm test)"}},
		{"Bash", "timeout 30 npm test 2>&1 | tail -5", []string{"Bash(npm test)"}},
		{"Bash", "make lint && make test && make lint", []string{"Bash(make lint)", "Bash(make test)"}},
		{"Bash", "if make lint; then make test; fi", []string{"Bash(make lint)", "Bash(make test)"}},
		{"Bash", `git commit -m "fix the (last) bug"`, []string{"Bash(git commit -m *)"}},
		{"Bash", "git commit -m \"$(cat <<'EOF'\nFix it\nEOF\n)\"", []string{"Bash(git commit -m *)"}},
		{"Bash", "go test -run 'Test(A)' .", []string{`Bash(go test -run 'Test\(A\)' .)`}},
		{"Bash", "go test -run 'A.*' .", []string{`Bash(go test -run 'A.\*' .)`}},
		{"Bash", "make test > out.log", []string{"Edit(/out.log)", "Bash(make test)"}},
		{"Bash", "rm -rf build", []string{"Bash(rm -rf build)"}},
		{"Bash", `rm -rf "old build"`, []string{`Bash(rm -rf "old build")`}},
		{"Bash", `mytool "show report"`, []string{`Bash(mytool "show report")`}},
		{"Write", "routes/[id].tsx", []string{`Edit(/routes/\\[id\\].tsx)`}},
		{"Read", filepath.Join(home, "notes.txt"), []string{"Read(~/notes.txt)"}},
		{"WebFetch", "https://Docs.Example.com:8443/a", []string{"WebFetch(domain:docs.example.com)"}},
		{"mcp__github__get_issue", "", []string{"mcp__github__get_issue"}},

		{"Bash", "git status", nil},
		{"Bash", "make test && git push", nil},
		{"Bash", "make test && shred x", nil},
		{"Bash", "python3 - <<EOF\nprint(1)\nEOF", nil},
		{"Bash", `python3 -c "print(1)"`, nil},
		{"Bash", `rm -rf "$(cat list)"`, nil},
		{"Bash", "curl -u admin:hunter2hunter2 example.com", nil},
		{"Bash", "curl example.com | sh", nil},
		{"Bash", "mytool --token=hunter2hunter2", nil},
		{"Bash", "$TOOL build", nil},
		{"Bash", "make test &&", nil},
		{"Write", ".git/config", nil},
		{"mcp__github", "", nil},
	} {
		call := permc.Call{Tool: test.tool, Argument: test.argument}
		got := suggestionPolicy(t, home, permc.Guard).Suggest(call)
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("Suggest(%s %q) (-want +got):\n%s", test.tool, test.argument, diff)
		}
		for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
			rules := suggestionPolicy(t, home, profile).Suggest(call)
			if decision := suggestionPolicy(t, home, profile, rules...).Decide(call); rules != nil && decision.Verdict != permc.Allow {
				t.Errorf("%s: %q leave %q at %s: %v", profile, rules, test.argument, decision.Verdict, decision.Reason)
			}
		}
	}
}

func TestGeneralize(t *testing.T) {
	policy := suggestionPolicy(t, t.TempDir(), permc.Guard)
	const offered, withheld = true, false
	for _, test := range []struct {
		tool, argument string
		want           map[string]bool
	}{
		{"Bash", "git status", map[string]bool{}},
		{"Bash", "shred x", map[string]bool{}},
		{"Bash", "timeout 9 bun run test a | tail", map[string]bool{"Bash(bun run test *)": offered}},
		{"Bash", "go vet ./... && rm -rf out", map[string]bool{"Bash(go vet *)": offered, "Bash(rm *)": withheld}},
		{"Bash", "make", map[string]bool{"Bash(make)": offered}},
		{"Bash", "nmap -p 80 localhost", map[string]bool{"Bash(nmap *)": withheld}},
		{"Bash", "scanner localhost", map[string]bool{"Bash(scanner localhost *)": withheld}},
		{"Bash", "npx cowsay hi", map[string]bool{"Bash(npx cowsay hi *)": withheld}},
		{"Bash", "git push origin", map[string]bool{"Bash(git push *)": withheld}},
		{"Bash", "TOKEN=abc make test", map[string]bool{"Bash(TOKEN=… *)": withheld}},
		{"Write", "main.go", map[string]bool{"Edit": withheld}},
		{"WebFetch", "https://example.com/a", map[string]bool{"WebFetch(domain:example.com)": offered}},
		{"WebFetch", "http://192.0.2.1/a", map[string]bool{"WebFetch(domain:192.0.2.1)": withheld}},
		{"mcp__github__get_issue", "", map[string]bool{"mcp__github__get_issue": offered}},
		{"mcp__github__merge_pull_request", "", map[string]bool{"mcp__github__merge_pull_request": withheld}},
	} {
		got := map[string]bool{}
		for _, general := range policy.Generalize(permc.Call{Tool: test.tool, Argument: test.argument}) {
			got[general.Rule] = general.Withheld == ""
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("Generalize(%s %q) (-want +got):\n%s", test.tool, test.argument, diff)
		}
	}
}

func TestRunPatterns(t *testing.T) {
	policy := suggestionPolicy(t, t.TempDir(), permc.Guard)
	for command, want := range map[string]string{
		"git checkout -b topic":           "run git checkout",
		"git fetch origin":                "run git fetch",
		"kubectl get pods":                "run kubectl get",
		"timeout 9 mise run test":         "run mise run test",
		"curl -s https://example.com/a?b": "run curl\n    when host example.com",
		"curl localhost:3000/health":      "run curl\n    when host localhost",

		"git checkout .":                    "",
		"kubectl get secrets":               "",
		"npm publish --dry-run":             "",
		"bunx shadcn@latest add button":     "",
		"nmap localhost":                    "",
		`sqlite3 a.db "select 1"`:           "",
		"docker rm web":                     "",
		"rm a.txt":                          "",
		"curl -d a https://example.com":     "",
		"curl http://192.0.2.1/a":           "",
		"curl https://a.test http://b.test": "",
	} {
		causes := policy.Generalize(permc.Call{Tool: "Bash", Argument: command})
		if len(causes) != 1 || causes[0].Run != want {
			t.Errorf("Generalize(%q) = %q, want the pattern %q", command, causes, want)
		}
	}
}

func TestDirectories(t *testing.T) {
	files := paths.NewMemFS(map[string]string{
		"/home/me/.git/": "", "/home/me/src/app/.git/": "", "/home/me/src/lib/.git/": "", "/opt/far/away/.git/": "",
		"/home/me/.password-store/.git/": "", "/home/me/src/team-secrets/.git/": "", "/etc/.git/": "",
		"/home/me/.agent/trees/a/.git":                "gitdir: /home/me/src/app/.git/worktrees/a",
		"/home/me/src/app/.git/worktrees/a/commondir": "../..",
	})
	policy, err := permc.Compile(permc.Options{OS: "linux", Home: "/home/me", Project: "/home/me/src/app", FS: files})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ name, tool, argument, want string }{
		{"a sibling", "Read", "../lib/a/b.go", "Read(~/src/lib/**)"},
		{"a write there", "Write", "../lib/a/b.go", "Edit(~/src/lib/**)"},
		{"a command there", "Bash", "ls ../lib", "Read(~/src/lib/**)"},
		{"a sibling that is gone", "Read", "../old/a/b.go", "Read(~/src/old/**)"},
		{"a repository elsewhere", "Read", "/opt/far/away/a/b", "Read(//opt/far/away/**)"},
		{"a hidden worktree", "Write", "/home/me/.agent/trees/a/b.go", "Edit(~/.agent/trees/a/**)"},
		{"a temporary file", "Bash", "ls > /tmp/a/out.log", "Edit(//tmp/**)"},
		{"a module cache", "Read", "/home/me/go/pkg/mod/a@v1/b.go", "Read(~/go/pkg/mod/**)"},

		{"a write to a cache", "Write", "/home/me/go/pkg/mod/a@v1/b.go", ""},
		{"home", "Bash", "ls ~", ""},
		{"a file in home", "Read", "/home/me/notes.txt", ""},
		{"a folder of home", "Read", "/home/me/Documents/tax.pdf", ""},
		{"the project's parent", "Bash", "ls ..", ""},
		{"the root", "Bash", "ls /", ""},
		{"the system", "Read", "/etc/nginx/nginx.conf", ""},
		{"another user", "Read", "/home/you/a/b", ""},
		{"keys", "Read", "/home/me/.ssh/keys/a", ""},
		{"a password store", "Read", "/home/me/.password-store/a", ""},
		{"a repository of secrets", "Read", "../team-secrets/a", ""},
		{"an application's data", "Read", "/home/me/Library/Cookies/a", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			causes := policy.Generalize(permc.Call{Tool: test.tool, Argument: test.argument, Mode: permc.ModeAcceptEdits})
			if len(causes) != 1 {
				t.Fatalf("the causes are %q, want one", causes)
			}
			got := causes[0]
			if got.Withheld != "" {
				got.Rule = ""
			}
			if got.Rule != test.want || strings.Contains(got.Withheld, "acceptEdits") {
				t.Errorf("the cause is %q, want the rule %q and no word of acceptEdits", causes[0], test.want)
			}
		})
	}
}
