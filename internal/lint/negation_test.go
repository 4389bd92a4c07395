package lint_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func splitRules(text string) testkit.Rules { return strings.Split(text, "; ") }

// lintAdvice returns the messages and fixes of all the diagnostics, as one text.
func lintAdvice(t *testing.T, files ...permc.Settings) string {
	t.Helper()
	found, err := permc.Lint(lintOptions(), files...)
	if err != nil {
		t.Fatal(err)
	}
	var advice strings.Builder
	for _, d := range found {
		advice.WriteString(d.Message + "; " + d.Fix + "\n")
	}
	return advice.String()
}

// checkLint compares the summary of the diagnostics, and looks for some words in their advice.
func checkLint(t *testing.T, want, says string, files ...permc.Settings) {
	t.Helper()
	if diff := cmp.Diff(want, lintSummary(t, files...)); diff != "" {
		t.Error(diff)
	}
	if advice := lintAdvice(t, files...); !strings.Contains(advice, says) {
		t.Errorf("got %q, want %q in it", advice, says)
	}
}

func TestLintFindsBangsThatNegateNothing(t *testing.T) {
	for _, c := range []struct{ name, rule, want, says string }{
		{"denied command", "deny Bash(!curl x)", "error ignored-rule", "write Bash(curl x)"},
		{"allowed command", "allow Bash(!rm *)", "warning ignored-rule", "put Bash(rm *) in the deny"},
		{"PowerShell", "ask PowerShell(!Get-Item *)", "error ignored-rule", "does not negate"},
		{"before domain:", "deny WebFetch(!domain:a.test)", "error ignored-rule", "WebFetch(domain:a.test)"},
		{"before the host", "deny WebFetch(domain:!a.test)", "error ignored-rule", "WebFetch(domain:a.test)"},
		{"agent", "deny Agent(!Explore)", "error ignored-rule", "does not negate"},
		{"parameter", "deny Agent(model:!haiku)", "error ignored-rule", "does not negate"},
		{"tool", "allow !Bash(rm *)", "warning unknown-tool", "put Bash(rm *) in the deny"},
		{"glob of tools", "deny !mcp__docs__*", "error unknown-tool", "not a tool"},
		{"MCP tool", "allow mcp__docs__!delete", "warning unknown-tool", "not a tool"},
		{"path tool", "deny !Read(a.txt)", "error unknown-tool unsafe", "write Read(!a.txt)"},
		{"extended glob", "deny Read(src/!(*.md))", "error suspicious-wildcard", "all but"},
		{"the shell's ! in a deny", "deny Bash(! curl x)", "error ignored-rule", "write Bash(curl x)"},
		{"the shell's ! under a star", "allow Bash(! grep *)", "warning ignored-rule", "write Bash(grep *)"},

		{"the shell's ! in a whole line", "allow Bash(! grep -q a b)", "", ""},
		{"PowerShell's own !", "allow PowerShell(!(Test-Path a))", "", ""},
		{"an argument", "allow Bash(test ! -f *)", "", ""},
		{"a rule against the character", "deny Bash(!*)", "", ""},
		{"data of an MCP tool", "deny mcp__chat__send(text:!deploy*)", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) { checkLint(t, c.want, c.says, testkit.Rules{c.rule}.Settings()) })
	}
}

func TestLintFindsIneffectiveNegations(t *testing.T) {
	const idle, movable = "warning ineffective-negation", "warning ineffective-negation unsafe"
	for _, c := range []struct{ name, rules, want, says string }{
		{"too early", "deny Read(!.env.example); deny Read(.env*)", movable, "move it after Read(.env*)"},
		{"too early, overlapping", "deny Read(!test*); deny Read(*.pem)", movable, "move it after Read(*.pem)"},
		{"undone later", "deny Read(a*); deny Read(!a.b); deny Read(*.b)", movable, "move it after Read(*.b)"},
		{"in an allow list", "allow Edit(!*.lock); allow Edit(*.l*)", movable, "stands before"},
		{"anchored rule", "deny Read(/.env*); deny Read(!.env.example)", idle, "starts with /"},
		{"rule in the home", "deny Read(~/.ssh/**); deny Read(!config)", idle, "starts with /"},
		{"anchored negation", "deny Read(~/.ssh/*); deny Read(!~/.ssh/config)", idle, "cannot start at ~/"},
		{"directory", "deny Read(keys/**); deny Read(!keys/a.pub)", idle, "part of a directory"},
		{"names in a directory", "deny Read(keys/**); deny Read(!*.pub)", idle, "part of a directory"},
		{"allowed directory", "allow Edit(src/**); allow Edit(!src/gen/**)", idle, "part of a directory"},
		{"negated directory", "deny Read(*.pem); deny Read(!test/**)", idle, "name the files"},
		{"other list", "deny Read(.env*); allow Read(!.env.example)", idle, "in the deny list"},
		{"other tool", "deny Read(.env*); deny Edit(!.env.example)", idle, "put Read(!.env.example) right after"},
		{"whole tool", "deny Read; deny Read(!a)", idle, "whole tool"},
		{"contradiction", "deny Read(!a); deny Read(a)", idle, "remove one"},
		{"left over", "deny Read(*.pem); deny Read(!a.txt)", idle, "remove it"},
		{"meant as all but", "deny Edit(!src/**)", "error ineffective-negation", "all but"},

		{"in order", "deny Read(.env*); deny Read(!.env.example)", "", ""},
		{"entries of a directory", "deny Read(keys/*); deny Read(!keys/a.pub)", "", ""},
		{"files in a directory", "deny Read(*.pem); deny Read(!test/**/*.pem)", "", ""},
		{"pinned to the top", "deny Read(.env*); deny Read(!/.env.example)", "", ""},
		{"partly undone", "deny Read(*.pem); deny Read(!test*.pem); deny Read(test-ca.pem)", "", ""},
		{"from deny to ask", "deny Read(.env*); deny Read(!.env.test); ask Read(.env.test)", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) { checkLint(t, c.want, c.says, splitRules(c.rules).Settings()) })
	}
}

func TestFixAddsOrMovesNegations(t *testing.T) {
	for _, c := range []struct{ name, rules, want, freed, stopped string }{
		{
			name:  "an allow under a deny",
			rules: "deny Read(.env*); deny Read(*.pem); allow Read(./.env.example)",
			want:  "deny Read(.env*); deny Read(!.env.example); deny Read(*.pem); allow Read(./.env.example)",
			freed: ".env.example", stopped: ".env.local",
		},
		{
			name:  "under two denies",
			rules: "deny Read(a*); deny Read(*.b); allow Read(a.b)",
			want:  "deny Read(a*); deny Read(*.b); deny Read(!a.b); allow Read(a.b)",
			freed: "a.b", stopped: "c.b",
		},
		{
			name:  "under a deny and an ask",
			rules: "deny Read(a*); ask Read(*.b); allow Read(a.b)",
			want:  "deny Read(a*); deny Read(!a.b); ask Read(*.b); ask Read(!a.b); allow Read(a.b)",
			freed: "a.b", stopped: "a.c",
		},
		{
			name:  "an edit under both tools",
			rules: "deny Edit(a*); deny Read(a*); allow Edit(ab)",
			want:  "deny Edit(a*); deny Edit(!ab); deny Read(a*); deny Read(!ab); allow Edit(ab)",
			freed: "ab", stopped: "ac",
		},
		{
			name:  "no wider than an anchored allow",
			rules: "deny Read(*.pem); allow Read(/ca.pem)",
			want:  "deny Read(*.pem); deny Read(!/ca.pem); allow Read(/ca.pem)",
			freed: "ca.pem", stopped: "sub/ca.pem",
		},
		{
			name:  "no wider than an allowed directory",
			rules: "deny Read(key*); allow Read(keyboard/**)",
			want:  "deny Read(key*); deny Read(!/keyboard/**); allow Read(keyboard/**)",
			freed: "keyboard/a", stopped: "sub/keyboard/a",
		},
		{
			name:  "a negation that is too early",
			rules: "deny Read(!ab); deny Read(a*); allow Read(ab)",
			want:  "deny Read(a*); deny Read(!ab); allow Read(ab)",
			freed: "ab", stopped: "ac",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			rules := splitRules(c.rules)
			changed, err := permc.Fix(lintOptions(), permc.FixOptions{}, rules.Settings())
			if err != nil || changed != nil {
				t.Errorf("a plain fix gives %v, %v", changed, err)
			}
			fixed := unsafelyFixed(t, rules)
			if diff := cmp.Diff(splitRules(c.want), fixed); diff != "" {
				t.Error(diff)
			}
			options := testkit.EmptyMachine()
			for _, options.Profile = range []permc.Profile{permc.Guard, permc.ClaudeCode} {
				policy := fixed.Compiled(t, options)
				read := func(path string) permc.Verdict {
					return policy.Decide(permc.Call{Tool: "Read", Argument: path}).Verdict
				}
				got := []permc.Verdict{read(c.freed), read(c.stopped)}
				if diff := cmp.Diff([]permc.Verdict{permc.Allow, permc.Deny}, got); diff != "" {
					t.Errorf("%s: %s", options.Profile, diff)
				}
			}
		})
	}
}

func TestLintOfAnAllowThatNoNegationHelps(t *testing.T) {
	const kept, removed = "warning shadowed", "warning shadowed unsafe"
	for _, c := range []struct{ name, rules, want, says string }{
		{"anchored", "deny Read(~/.ssh/*); allow Read(~/.ssh/config)", kept, "anchored rule"},
		{"one of two is anchored", "deny Read(*.b); deny Read(/a*); allow Read(/a.b)", kept, "anchored rule"},
		{"directory", "deny Read(keys/**); allow Read(keys/a.pub)", kept, "then add Read(!keys/a.pub)"},
		{"every name", "deny Edit(**); allow Edit(docs/**)", kept, "from * or **"},
		{"the same paths", "deny Read(.env); allow Read(.env)", removed, "remove it"},
		{"whole tool", "deny Read; allow Read(a)", kept, "remove it"},
	} {
		t.Run(c.name, func(t *testing.T) { checkLint(t, c.want, c.says, splitRules(c.rules).Settings()) })
	}
}

func TestLintOfExceptionsAcrossFiles(t *testing.T) {
	const allow = "allow Read(.env.example)"
	for _, c := range []struct {
		name       string
		denyIn     permc.Source
		local      string
		want, says string
	}{
		{"project", permc.ProjectSettings, allow, "warning shadowed unsafe", "add Read(!.env.example)"},
		{"user", permc.UserSettings, allow, "warning shadowed", "wherever that list is used"},
		{"managed", permc.PolicySettings, allow, "warning shadowed", "owner of the managed settings"},
		{"negation", permc.ProjectSettings, "deny Read(!.env.example)", "warning ineffective-negation", "another file"},
	} {
		t.Run(c.name, func(t *testing.T) {
			deny, local := testkit.Rules{"deny Read(.env*)"}.Settings(), testkit.Rules{c.local}.Settings()
			deny.Source, local.Source = c.denyIn, permc.LocalSettings
			checkLint(t, c.want, c.says, deny, local)
		})
	}
}

func TestFixNeverLoosensAManagedFile(t *testing.T) {
	managed := splitRules("deny Read(!ab); deny Read(a*); allow Read(ac)").Settings()
	managed.Source = permc.PolicySettings
	changed, err := permc.Fix(lintOptions(), permc.FixOptions{Unsafe: true}, managed)
	if err != nil || changed != nil {
		t.Errorf("got %v, %v, want no change", changed, err)
	}
}

func TestRemovingAnIneffectiveNegationChangesNoVerdict(t *testing.T) {
	patterns := strings.Fields("a b a* *b * a/b a/* a/** **/a/b /a /a/* a/ */b ab")
	paths := strings.Fields("a b ab c a/a a/b a/ab c/a c/b c/a/b a/b/c")
	random, reported := rand.New(rand.NewPCG(9, 10)), 0
	for range 300 {
		var rules testkit.Rules
		for _, at := range random.Perm(len(patterns))[:4] {
			rules = append(rules, "deny Read("+[]string{"", "!"}[random.IntN(2)]+patterns[at]+")")
		}
		found, err := permc.Lint(lintOptions(), rules.Settings())
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range found {
			if d.Check != "ineffective-negation" {
				continue
			}
			reported++
			rest := slices.DeleteFunc(slices.Clone(rules), func(rule string) bool { return rule == "deny "+d.Rule })
			before, after := rules.Compiled(t, testkit.EmptyMachine()), rest.Compiled(t, testkit.EmptyMachine())
			for _, path := range paths {
				if testkit.Loosening(before, after, permc.Call{Tool: "Read", Argument: path}) != 0 {
					t.Errorf("in %q, %s frees %s", rules, d.Rule, path)
				}
			}
		}
	}
	if reported < 300/2 {
		t.Errorf("only %d findings: the policies test too little", reported)
	}
}
