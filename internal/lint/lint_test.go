package lint_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/testkit"
)

func TestLintConformance(t *testing.T) {
	type lintCase struct {
		ID string
		testkit.Setup
		Want       map[string][]string
		Live       []string
		NeverPrint string `json:"never_print"`
	}
	dead := []string{"shadowed", "redundant", "duplicate", "ignored-rule", "malformed-rule"}
	for _, c := range testkit.ReadAs[lintCase](t, "../../testdata/conformance/lint-cases.jsonl") {
		found, err := permc.Lint(testkit.NewFixture(t, c.Setup).Options(permc.Guard))
		if err != nil {
			t.Fatalf("%s: %v", c.ID, err)
		}
		for rule, checks := range c.Want {
			if !slices.ContainsFunc(found, func(d permc.Diagnostic) bool {
				return (rule == "" || d.Rule == rule) && slices.Contains(checks, d.Check)
			}) {
				t.Errorf("%s: no %v on %q in %v", c.ID, checks, rule, found)
			}
		}
		for _, d := range found {
			if slices.Contains(c.Live, d.Rule) && slices.Contains(dead, d.Check) {
				t.Errorf("%s: %s is live, but: %s", c.ID, d.Rule, d.Message)
			}
		}
		if c.NeverPrint != "" && strings.Contains(fmt.Sprint(found), c.NeverPrint) {
			t.Errorf("%s: the secret is in %v", c.ID, found)
		}
	}
}

func lintOptions() permc.Options {
	return permc.Options{Home: "/home/dev", Project: "/home/dev/app", OS: "linux", FS: paths.NewMemFS(map[string]string{
		"/home/dev/app/package.json": `{"scripts": {"test": "", "test:unit": "", "build": ""}}`, "/home/dev/app/etc/": "",
	})}
}

func lintSummary(t *testing.T, files ...permc.Settings) string {
	t.Helper()
	found, err := permc.Lint(lintOptions(), files...)
	if err != nil {
		t.Fatal(err)
	}
	var parts []string
	for _, d := range found {
		parts = append(parts, strings.TrimSpace(fmt.Sprint(d.Severity, " ", d.Check, " ", d.Fixable)))
	}
	return strings.Join(parts, ", ")
}

func TestLintOneRule(t *testing.T) {
	for want, rules := range map[string][]string{
		"": {
			"allow Bash(git status)", "allow Bash(npm run build:*)", "allow Bash(timeout 5 make)", "deny Bash(timeout:*)", "deny Bash(command:*)",
			"allow Bash(curl http://localhost:*/api)", "allow Bash(ls *.{c,h})", "deny Bash(tool -rf /*:*)",
			"deny Bash(curl * | sh)",
			"allow Bash(make && make install)", "allow Bash(for f in a b; do make $f; done)", "allow Edit(routes/$id.tsx)", `allow Edit(app/\[slug\]/**)`,
			"deny Read(/etc/app.conf)", "deny Read(//etc/**)", "deny Read(~/.ssh/**)", "deny Agent(model:opus)", "deny mcp__*", "allow mcp__gh__*", "allow Task",
		},
		"error malformed-rule unsafe": {"allow Bash(make", "deny Bash(make) "},
		"error malformed-rule":        {"deny ", "allow Bash(x)y"},
		"error unknown-tool unsafe":   {"deny bash(curl *)", "deny Bash (curl *)", "ask Raed(x)"},
		"error unknown-tool":          {"deny rm -rf", "deny *.env", "deny LS", "deny mcp_github"},
		"warning unknown-tool":        {"deny Teleport"},
		"error ignored-rule unsafe":   {"deny Write(.env)", "deny Bash()", "deny WebFetch(example.com)", "deny Read(file_path:.env)", "deny mcp__gh:*"},
		"error ignored-rule":          {"ask Agent(Explore)", "deny Bash(* > /dev/sd*)", "deny Read(a[)"},
		"warning ignored-rule":        {"allow *", "allow Bash(run_in_background:true)", "allow Bash(cd * && make)"},
		"error path-anchor unsafe":    {"deny Read(/Users/dev/.ssh/**)", "deny Read($HOME/.aws)", `deny Read(C:\Users\dev\**)`, `deny Edit(src\gen)`},
		"error path-anchor":           {"deny Read(../x)", "deny Read(~dev/x)", "deny Read(%APPDATA%/x)"},
		"warning shell-debris unsafe": {"allow Bash(fi)", "allow Bash(for f in *.go)", "allow Bash(# a note)", "allow Bash(EOF)", "allow Bash(cat > f <<EOF)"},

		"warning suspicious-wildcard":      {"allow Bash(npm run test:*)", "deny Read([!a]*)", "allow Edit(*.{js,ts})", "allow Bash(git {add,rm} *)"},
		"error suspicious-wildcard unsafe": {"deny Bash(git:* push)", "deny Read(secrets:*)", "deny Bash(git * main:*)"},
		"warning weak-deny unsafe":         {"deny Bash(rm)", "ask Bash(sudo)"},
		"note weak-deny":                   {"deny Bash(git push)"},
		"warning risky-allow": {
			"allow Bash", "allow Bash(node *)", "allow Bash(* --version)", "allow Bash(git * main)",
			`allow Bash(curl -H "a: b" *)`,
		},
		"error secret unsafe":                       {"allow Bash(PGPASSWORD=letmein migrate *)"},
		"error malformed-rule, error secret unsafe": {"allow Bash(PGPASSWORD=letmein psql)x"},
	} {
		for _, entry := range rules {
			behavior, rule, _ := strings.Cut(entry, " ")
			data, _ := json.Marshal(map[string]any{"permissions": map[string][]string{behavior: {rule}}})
			if got := lintSummary(t, permc.Settings{Data: data}); got != want {
				t.Errorf("%s: got %q, want %q", entry, got, want)
			}
		}
	}
}

func TestLintFile(t *testing.T) {
	for text, want := range map[string]string{
		``:                        "",
		`[]`:                      "error invalid-setting",
		`{"permissions": `:        "error invalid-json",
		`{"cleanupPeriodDays":0}`: "error invalid-setting",
		`{"deny": ["WebSearch"]}`: "error invalid-setting",
		`{"permission": {}}`:      "error invalid-setting unsafe",

		`{"permissions": {"deny": [], "deny": []}}`:                       "error invalid-setting",
		`{"permissions": {"denny": ["WebSearch"]}}`:                       "error invalid-setting unsafe",
		`{"permissions": {"deny": [1]}}`:                                  "error malformed-rule",
		`{"permissions": {"defaultMode": "bypassPermissions"}}`:           "warning invalid-setting",
		`{"permissions": {"deny": ["Bash(rm)", "Bash(rm -*)", "Bash"]}}`:  "note redundant safe, note redundant safe",
		`{"permissions": {"deny": ["WebSearch", "WebSearch",]}}`:          "warning duplicate unsafe, error invalid-json unsafe",
		`{"permissions": {"deny": ["Edit(a)", "Write(a)"]}}`:              "error ignored-rule safe",
		`{"permissions": {"deny": ["Bash(a *)"], "ask": ["Bash(a b)"]}}`:  "error shadowed unsafe",
		`{"permissions": {"deny": ["Edit"], "allow": ["Write"]}}`:         "warning shadowed",
		`{"permissions": {"allow": ["Bash(node *)", "Bash(node a.js)"]}}`: "warning risky-allow",
	} {
		if got := lintSummary(t, permc.Settings{Data: []byte(text)}); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestLintNeverTrustsAnotherFileToStay(t *testing.T) {
	data := []byte(`{"permissions": {"allow": ["Bash(make *)"]}}`)
	got := lintSummary(t, permc.Settings{Source: permc.LocalSettings, Data: data}, permc.Settings{Data: data})
	if strings.Contains(got, " safe") {
		t.Errorf("got %q, want no safe fix", got)
	}
}

func TestFix(t *testing.T) {
	for _, c := range []struct{ name, text, safe, unsafe string }{
		{
			name: "keeps other bytes",
			text: "\ufeff{\r\n\t\"é\": 1.0,\r\n\t\"permissions\": {\"allow\": [\r\n\t\t\"Bash(make *)\",\r\n\t\t\"Bash(make test)\",\r\n\t\t\"Bash(make:*)\"\r\n\t]}\r\n}",
			safe: "\ufeff{\r\n\t\"é\": 1.0,\r\n\t\"permissions\": {\"allow\": [\r\n\t\t\"Bash(make *)\"\r\n\t]}\r\n}",
		},
		{
			name:   "follows one fault to the next",
			text:   `{"permissions": {"denny": ["write(/etc2)", "Read(/Users/a", "Edit(/etc2)"]}}`,
			unsafe: `{"permissions": {"deny": ["Read(//Users/a)", "Edit(/etc2)"]}}`,
		},
		{
			name:   "makes the JSON strict",
			text:   "{\r\n  // why\r\n  \"permissions\": {\"deny\": [\"WebSearch\", \"WebSearch\",]} /* end */\r\n}",
			unsafe: "{\r\n  \"permissions\": {\"deny\": [\"WebSearch\"]}\r\n}",
		},
	} {
		for unsafe, want := range map[bool]string{false: c.safe, true: max(c.unsafe, c.safe)} {
			fix := func(text string) string {
				changed, err := permc.Fix(lintOptions(), permc.FixOptions{Unsafe: unsafe}, permc.Settings{Data: []byte(text)})
				if err != nil {
					t.Fatalf("%s: %v", c.name, err)
				} else if changed == nil {
					return ""
				}
				return string(changed[0].Data)
			}
			if diff := cmp.Diff(want, fix(c.text)); diff != "" {
				t.Errorf("%s, unsafe %t:\n%s", c.name, unsafe, diff)
			}
			if again := fix(want); again != "" {
				t.Errorf("%s, unsafe %t: a second fix gives %s", c.name, unsafe, again)
			}
		}
	}
}

func TestEveryLintCheckIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../docs/lint.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, check := range permc.LintChecks() {
		if row := fmt.Sprintf("| `%s` | %s |", check.Name, check.Severity); !strings.Contains(string(manual), row) {
			t.Errorf("docs/lint.md lacks %s", row)
		}
	}
}

// BenchmarkLint mixes kinds of rule, of which one in five is redundant or shadowed.
func BenchmarkLint(b *testing.B) {
	shapes := [][2]string{
		{"allow", "Bash(tool%d run *)"}, {"allow", "Bash(tool%d run fast)"}, {"allow", "Bash(tool%d * --check)"}, {"deny", "Bash(tool%d push *)"},
		{"allow", "Bash(tool%d push now)"}, {"allow", "Edit(/pkg%d/**/*.go)"}, {"deny", "Read(/pkg%d/keys/**)"},
		{"allow", "WebFetch(domain:h%d.example.com)"}, {"ask", "mcp__server%d__send"}, {"allow", "Bash(make target%d)"},
	}
	for _, size := range []int{3000, 30000} {
		lists := map[string][]string{}
		for i := range size {
			shape := shapes[i%len(shapes)]
			lists[shape[0]] = append(lists[shape[0]], fmt.Sprintf(shape[1], i/len(shapes)))
		}
		data, _ := json.MarshalIndent(map[string]any{"permissions": lists}, "", " ")
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				if found, err := permc.Lint(lintOptions(), permc.Settings{Data: data}); err != nil || len(found) != size/5 {
					b.Fatalf("%d diagnostics, %v", len(found), err)
				}
			}
		})
	}
}
