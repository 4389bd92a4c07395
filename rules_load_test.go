package permc_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestRulesFileFaults(t *testing.T) {
	used := func(name, text string) permc.Settings {
		return permc.Settings{Path: "/work/app/.permc/" + name, Data: []byte(text), Used: true}
	}
	others := []permc.Settings{used("loop.rules", "use policy.rules"), used("bad.rules", "\ndeny effect x")}
	for _, tt := range []struct {
		name, rules string
		want        []string
	}{
		{"several at once", "dney run a\ndeny effect destroy\nuse git, safey", []string{
			`1:1: unknown keyword "dney": did you mean deny?`, `2:13: unknown effect "destroy": did you mean destroys?`,
			`3:10: unknown pack "safey": did you mean safety?`,
		}},
		{"a mode", "deny run a\nwhen mode bypass", []string{`2:11: unknown mode "bypass": use default`}},
		{"a host heads an allow", "allow host a", []string{"1:7: host cannot head an allow rule"}},
		{"a directory heads a rule", "deny in src", []string{"1:6: in cannot head a rule"}},
		{"a URL for a host", "deny host https://a.example", []string{"1:11: a domain is a host name alone"}},
		{"a path clause on commands", "deny run cat\nexcept Read(a)", []string{"2:8: this except cannot fit its rule"}},
		{"reads and writes", "deny Read(a)\nwhen Edit(a)", []string{"2:6: this when cannot fit its rule"}},
		{"a clause with a pipe", "allow Bash\nexcept Bash(curl * | sh)", []string{"2:8: a clause is held against one command"}},
		{"a negation", "deny Read(!a)", []string{"1:6: this pattern matches nothing: a ! depends on the order"}},
		{"a rule that matches nothing", "deny Write(a)", []string{"1:6: this pattern matches nothing"}},
		{"a misspelt tool", "deny bash(a)", []string{`1:6: this pattern matches nothing: there is no tool "bash"; did you mean Bash?`}},
		{"a variable for a program", "allow run CI=1 npm test", []string{"1:11: the first word after run must be a program"}},
		{"an except that fits no rule of a pack", "use git\nexcept run git commit", []string{"2:8: this except fits no deny or ask rule"}},
		{"no comma", "use git go", []string{"1:5: put a comma"}},
		{"a URL for a file", "use https://example.com/a", []string{"1:5: use takes packs, or one file"}},
		{"a missing file", "use ./none.rules", []string{"1:5: there is no file"}},
		{"a cycle", "use loop.rules", []string{"loop.rules:1:5: this use makes a cycle"}},
		{"a fault in a used file", "use bad.rules", []string{"bad.rules:2:13: unknown effect"}},
		{"too many words", "deny run" + strings.Repeat(" a", 65), []string{"limit of 64 words"}},
		{
			"too many choices in all", strings.Repeat("deny run"+strings.Repeat(" a|b", 12)+"\n", 1000),
			[]string{":25:1: the rules files are over the limit of 100,000 further ways"},
		},
		{"too many choices", "deny run" + strings.Repeat(" a|b", 13), []string{"over 4,096 ways"}},
		{"too many clauses", "deny run a" + strings.Repeat("\nexcept run a b", 1001), []string{"limit of 1,000 clauses"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			_, err := permc.Compile(testkit.EmptyMachine(), append(others, rulesFile(tt.rules))...)
			if problem, isProblem := errors.AsType[*permc.Problem](err); !isProblem || problem.Line == 0 {
				t.Fatalf("got %v, want a problem with its place", err)
			}
			got := strings.Split(err.Error(), "\n")
			if !slices.EqualFunc(got, tt.want, strings.Contains) {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}

// Each file uses the next twice, with different excepts, so there are 2^30 ways through them.
func TestUsesAreLimited(t *testing.T) {
	var files []permc.Settings
	for i := range 30 {
		text := fmt.Sprintf("use %[1]d.rules\nexcept run a\nuse %[1]d.rules\nexcept run b\n", i+1)
		files = append(files, permc.Settings{Path: fmt.Sprintf("/%d.rules", i), Data: []byte(text), Used: i > 0})
	}
	files = append(files, permc.Settings{Path: "/30.rules", Data: []byte("deny effect destroys"), Used: true})
	if _, err := permc.Compile(testkit.EmptyMachine(), files...); err == nil || !strings.Contains(err.Error(), "limit of 1,000 times") {
		t.Errorf("got %v, want the limit", err)
	}
}

func TestAFileThatLoadsByItselfIsNoUse(t *testing.T) {
	var files []permc.Settings
	for i := range 1001 {
		files = append(files, permc.Settings{Path: fmt.Sprintf("/%d.rules", i), Data: []byte("deny Agent")})
	}
	files = append(files, permc.Settings{Path: "/last.rules", Data: []byte("use git")})
	if _, err := permc.Compile(testkit.EmptyMachine(), files...); err != nil {
		t.Error(err)
	}
}

func TestLoadFindsRulesFiles(t *testing.T) {
	const spec = "program shipit\ncommand status: read-only\n"
	files := map[string]string{
		"project/.permc/a.rules": "use ../team/b.rules\nallow run shared\ndeny run x", "project/team/b.rules": "allow run used",
		"project/.permc/me.local.rules": "allow run local", "project/.permc/.#a.rules": "an editor's lock",
		"project/.permc/commands/shipit.spec": spec, ".config/permc/MINE.RULES": "allow run user",
	}
	for _, tt := range []struct {
		name   string
		change func(*testkit.Home)
		want   string
	}{
		{"trusted", func(*testkit.Home) {}, "x local used shared user, shipit allow"},
		{"untrusted", func(h *testkit.Home) { h.Options.Trusted = false }, "x user, shipit ask"},
		{"only the user's", func(h *testkit.Home) { h.Options.SettingSources = []permc.Source{permc.UserSettings} }, "user, shipit ask"},
		{"locked", func(h *testkit.Home) { h.Write("managed.json", `{"allowManagedPermissionRulesOnly":true}`) }, ", shipit ask"},
		{"the host ignores even a fault", func(h *testkit.Home) {
			h.Write("project/.permc/c.rules", "use ./none.rules")
			h.Options.Profile = permc.ClaudeCode
		}, ", shipit ask"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			h := testkit.NewHome(t, "")
			for name, text := range files {
				h.Write(name, text)
			}
			tt.change(h)
			policy, err := permc.Load(h.Options)
			h.Must(err)
			var programs []string
			for _, rule := range policy.Rules() {
				programs = append(programs, strings.TrimPrefix(rule.Text, "run "))
			}
			h.Same(tt.want, fmt.Sprint(strings.Join(programs, " "), ", shipit ", policy.Decide(callOf("shipit status")).Verdict))
		})
	}
}

func TestSessionReloadsRulesFiles(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Write("project/.permc/a.rules", "use ../b.rules\nallow run git")
	h.Write("project/b.rules", "deny run git commit --amend")
	session := h.Session(permc.SessionOptions{})
	h.Must(session.Apply(testkit.RuleUpdate(permc.AddRules, permc.LocalSettings, permc.Allow, "Bash(tool *)")))
	h.Must(session.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash(other *)")))
	h.Expect(session, "git commit --amend", "deny rule")

	h.Write("project/b.rules", "deny run git commit --all")
	h.Must(session.Reload())
	h.Expect(session, "git commit --amend && tool a && other a", "allow rule")

	h.Write("project/b.rules", "deny effect")
	if err := session.Reload(); err == nil {
		t.Error("a file with a fault was loaded")
	}
	h.Expect(session, "git commit -a", "deny rule")
}

func TestANewEmptyRulesFileLoads(t *testing.T) {
	t.Parallel()
	h := testkit.NewHome(t, "")
	h.Write("project/.permc/policy.rules", "")
	h.Expect(h.Session(permc.SessionOptions{}), "ls", "allow read-only")
}

func TestAnExceptCannotCancelAFileThatLoadsByItself(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Write("project/.permc/a.rules", "use ./b.rules\nexcept run tool a")
	h.Write("project/.permc/b.rules", "deny run tool")
	session := h.Session(permc.SessionOptions{})
	h.Expect(session, "tool a", "deny rule")
	if warnings := session.Policy().Warnings(); len(warnings) != 1 || warnings[0].Line != 2 {
		t.Errorf("got the warnings %v, want one on the except", warnings)
	}
}
