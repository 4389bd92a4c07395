package permc_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
)

func unreachableTexts(policy *permc.Policy) string {
	var texts []string
	for _, found := range policy.Unreachable() {
		texts = append(texts, fmt.Sprintf("%s %s by %d", found.Rule.Text, found.Kind, len(found.By)))
	}
	return strings.Join(texts, "; ")
}

func TestUnreachable(t *testing.T) {
	options := emptyMachine()
	for rules, want := range map[string]string{
		"allow Bash(git:*); deny Bash":                                    "Bash(git:*) deny by 1",
		"allow Bash(make a); ask Bash(make *)":                            "Bash(make a) ask by 1",
		"allow Bash(t *); deny Bash(t); deny Bash(t **)":                  "Bash(t *) deny by 2",
		"allow Edit(/logs/*); deny Edit(/logs/?); deny Edit(/logs/??*)":   "Edit(/logs/*) deny by 2",
		"allow Read(~/.aws/config); deny Read(~/.aws)":                    "Read(~/.aws/config) deny by 1",
		"allow mcp__gh__get; allow mcp__ghost__get; deny mcp__gh":         "mcp__gh__get deny by 1",
		"allow Bash(t:*); allow Bash(t *)":                                "Bash(t *) duplicate by 1",
		"allow Bash(t a); allow Bash(t *)":                                "Bash(t a) redundant by 1",
		"deny Bash(t a *); deny Bash(t *)":                                "Bash(t a *) redundant by 1",
		"allow Edit(src/**); allow Edit(**/src/**)":                       "Edit(src/**) redundant by 1",
		"allow WebFetch(domain:a.com); deny WebFetch(domain:*.a.com)":     "",
		"allow Read(/a.pem); deny Read(*.pem); deny Read(!a.pem)":         "",
		"allow Bash(find *); allow Bash(find . -delete)":                  "",
		"allow Bash(make *); allow Bash(make && deploy)":                  "",
		"allow Bash(python3 *); allow Bash(python3 a.py)":                 "",
		"allow Bash; allow Bash(make *)":                                  "",
		"allow Bash(git push *); deny Bash(git * main); allow Bash(gits)": "",
	} {
		for _, options.Profile = range []permc.Profile{permc.Guard, permc.ClaudeCode} {
			if diff := cmp.Diff(want, unreachableTexts(ruleList(strings.Split(rules, "; ")).compiled(t, options))); diff != "" {
				t.Errorf("%s: %s: %s", options.Profile, rules, diff)
			}
		}
	}
}

func TestPersonalRuleDoesNotStandInForSharedOne(t *testing.T) {
	shared, personal := ruleList{"allow Bash(a x)", "allow Bash(b *)"}.settings(), ruleList{"allow Bash(a *)", "allow Bash(b x)"}.settings()
	personal.Source = permc.LocalSettings
	policy, err := permc.Compile(emptyMachine(), shared, personal)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("Bash(b x) redundant by 1", unreachableTexts(policy)); diff != "" {
		t.Error(diff)
	}
}

func TestRemovingRedundantRulesChangesNoVerdict(t *testing.T) {
	random, options, calls := rand.New(rand.NewPCG(7, 8)), emptyMachine(), probeCalls()
	removals := 0
	for round := range randomRounds {
		options.Profile = []permc.Profile{permc.Guard, permc.ClaudeCode}[round%2]
		rules := randomPolicy(random, 8)
		full := rules.compiled(t, options)
		var kept ruleList
		for _, rule := range full.Rules() {
			if !slices.ContainsFunc(full.Unreachable(), func(u permc.Unreachable) bool {
				return u.Rule == rule && (u.Kind == permc.Duplicate || u.Kind == permc.Redundant)
			}) {
				kept = append(kept, string(rule.Behavior)+" "+rule.Text)
			}
		}
		removals += len(rules) - len(kept)
		pruned := kept.compiled(t, options)
		if at := slices.IndexFunc(calls, func(call permc.Call) bool { return loosening(full, pruned, call) != 0 }); at >= 0 {
			t.Errorf("%s: %q to %q changes %+v", options.Profile, rules, kept, calls[at])
		}
	}
	if removals < randomRounds/2 {
		t.Errorf("only %d removals: the policies test too little", removals)
	}
}

func BenchmarkUnreachable(b *testing.B) {
	for _, count := range []int{3000, 30000} {
		options, rules := emptyMachine(), numberedRules(count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				rules.compiled(b, options)
			}
		})
	}
}
