package shadow_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

var profiles = []permc.Profile{permc.Guard, permc.ClaudeCode}

func compiled(tb testing.TB, profile permc.Profile, rules testkit.Rules) *permc.Policy {
	tb.Helper()
	options := testkit.EmptyMachine()
	options.Profile = profile
	return rules.Compiled(tb, options)
}

func unreachableTexts(policy *permc.Policy) string {
	var texts []string
	for _, found := range policy.Unreachable() {
		texts = append(texts, fmt.Sprintf("%s %s by %d", found.Rule.Text, found.Kind, len(found.By)))
	}
	return strings.Join(texts, "; ")
}

func TestUnreachable(t *testing.T) {
	for _, tt := range []struct{ name, rules, want string }{
		{"whole tool denied", "allow Bash(git:*); deny Bash", "Bash(git:*) deny by 1"},
		{"prefix asked", "allow Bash(make a); ask Bash(make *)", "Bash(make a) ask by 1"},
		{"two denies together", "allow Bash(t *); deny Bash(t); deny Bash(t **)", "Bash(t *) deny by 2"},
		{
			"two paths together",
			"allow Edit(/logs/*); deny Edit(/logs/?); deny Edit(/logs/??*)",
			"Edit(/logs/*) deny by 2",
		},
		{"directory above", "allow Read(~/.aws/config); deny Read(~/.aws)", "Read(~/.aws/config) deny by 1"},
		{"whole server", "allow mcp__gh__get; allow mcp__ghost__get; deny mcp__gh", "mcp__gh__get deny by 1"},
		{"same in another spelling", "allow Bash(t:*); allow Bash(t *)", "Bash(t *) duplicate by 1"},
		{"exact under a prefix", "allow Bash(t a); allow Bash(t *)", "Bash(t a) redundant by 1"},
		{"narrower deny", "deny Bash(t a *); deny Bash(t *)", "Bash(t a *) redundant by 1"},
		{"path at any depth", "allow Edit(src/**); allow Edit(**/src/**)", "Edit(src/**) redundant by 1"},
		{"subdomains leave the domain", "allow WebFetch(domain:a.com); deny WebFetch(domain:*.a.com)", ""},
		{"negated deny", "allow Read(/a.pem); deny Read(*.pem); deny Read(!a.pem)", ""},
		{"star does not approve a risky flag", "allow Bash(find *); allow Bash(find . -delete)", ""},
		{"star does not approve a second command", "allow Bash(make *); allow Bash(make && deploy)", ""},
		{"suspended in auto mode", "allow Bash(python3 *); allow Bash(python3 a.py)", ""},
		{"whole tool is suspended in auto mode", "allow Bash; allow Bash(make *)", ""},
		{"overlap only", "allow Bash(git push *); deny Bash(git * main); allow Bash(gits)", ""},
	} {
		for _, profile := range profiles {
			t.Run(tt.name+"/"+string(profile), func(t *testing.T) {
				policy := compiled(t, profile, strings.Split(tt.rules, "; "))
				if diff := cmp.Diff(tt.want, unreachableTexts(policy)); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

func TestPersonalRuleDoesNotStandInForSharedOne(t *testing.T) {
	shared := testkit.Rules{"allow Bash(a x)", "allow Bash(b *)"}.Settings()
	personal := testkit.Rules{"allow Bash(a *)", "allow Bash(b x)"}.Settings()
	personal.Source = permc.LocalSettings
	policy, err := permc.Compile(testkit.EmptyMachine(), shared, personal)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("Bash(b x) redundant by 1", unreachableTexts(policy)); diff != "" {
		t.Error(diff)
	}
}

func TestRemovingRedundantRulesChangesNoVerdict(t *testing.T) {
	const rounds = 300
	random, calls := rand.New(rand.NewPCG(7, 8)), testkit.ProbeCalls()
	removals := 0
	for round := range rounds {
		profile, rules := profiles[round%len(profiles)], testkit.RandomRules(random, 8)
		full := compiled(t, profile, rules)
		var kept []string
		for _, rule := range full.Rules() {
			if !slices.ContainsFunc(full.Unreachable(), func(u permc.Unreachable) bool {
				return u.Rule == rule && (u.Kind == permc.Duplicate || u.Kind == permc.Redundant)
			}) {
				kept = append(kept, string(rule.Behavior)+" "+rule.Text)
			}
		}
		removals += len(rules) - len(kept)
		pruned := compiled(t, profile, kept)
		changes := func(call permc.Call) bool { return testkit.Loosening(full, pruned, call) != 0 }
		if at := slices.IndexFunc(calls, changes); at >= 0 {
			t.Errorf("%s: %q to %q changes %+v", profile, rules, kept, calls[at])
		}
	}
	if removals < rounds/2 {
		t.Errorf("only %d removals: the policies test too little", removals)
	}
}

func BenchmarkUnreachable(b *testing.B) {
	forms := []string{
		"allow Bash(tool%d run *)", "allow Bash(make target%d)", "deny Bash(tool%d * --force)",
		"allow Edit(/pkg%d/**/*.go)", "deny Read(*.key%d)", "allow WebFetch(domain:*.site%d.com)",
		"ask mcp__server%d", "allow Bash(tool%d:*)",
	}
	for _, count := range []int{3000, 30000} {
		rules := make([]string, count)
		for i := range rules {
			rules[i] = fmt.Sprintf(forms[i%len(forms)], i/len(forms))
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				compiled(b, permc.Guard, rules)
			}
		})
	}
}
