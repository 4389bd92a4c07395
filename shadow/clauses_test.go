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

func compiledFile(tb testing.TB, rules ...string) *permc.Policy {
	tb.Helper()
	policy, err := permc.Compile(testkit.EmptyMachine(), testkit.RulesFile(strings.Join(rules, "; ")))
	if err != nil {
		tb.Fatal(err)
	}
	return policy
}

func TestUnreachableInRulesFiles(t *testing.T) {
	for name, c := range map[string]struct{ rules, want string }{
		"a subcommand":            {"deny run git push; allow run git push origin main", "2 deny"},
		"another spelling":        {"deny run git push -f; deny run git push --force", "2 duplicate"},
		"alternatives together":   {"deny run git push; deny run git reset; ask run git reset|push", "3 deny"},
		"one alternative is left": {"deny run git push; ask run git reset|push", ""},
		"a star in an operand":    {"allow run git push origin f*; allow run git push origin f/x", "2 redundant"},
		"two operands at once": {
			"allow run git push origin a; allow run git push origin b; allow run git push origin a|b",
			"1 redundant, 2 redundant",
		},
		"a guarded effect":   {"allow run git; allow run git push; allow run git commit", "3 redundant"},
		"another directory":  {"allow run git; allow run git commit; when in ~/other", ""},
		"the same directory": {"allow run git; when in ~/other; allow run git commit; when in ~/other", "3 redundant"},
		"effects, widely": {
			"deny effect destroys; deny effect publishes; ask effect publishes|destroys", "3 deny",
		},
		"effects, narrowly": {
			"allow effect builds|changes; allow effect builds; allow effect inspects|changes", "2 redundant",
		},
		"a dry run has no effect": {"ask effect publishes; allow run git push", ""},
		"a when that is a rule":   {"deny effect destroys; ask run git; when effect destroys", "2 deny"},
		"hosts": {
			"deny host *.a.com; ask host x.a.com; allow run curl; when host y.a.com", "2 deny, 3 deny",
		},
		"commands name hosts too": {"deny WebFetch(domain:a.com); ask host a.com", ""},
		"an except on the cover": {
			"deny run git push; except run git push origin a; allow run git push origin", "",
		},
		"the same except on both": {"deny run git; except in /a; ask run git push; except in /a", "3 deny"},
		"a when on the cover":     {"deny run git push; when mode auto; allow run git push", ""},
		"fewer modes": {
			"deny run git; when mode auto|plan; deny run git push; when mode plan", "3 redundant",
		},
		"paths with excepts": {
			"deny Read(*.pem); except Read(/a/b); deny Read(x.pem); except Read(/a/**)", "3 redundant",
		},
		"a run under a string":       {"deny Bash(git push *); allow run git push", "2 deny"},
		"an unknown program":         {"deny Bash(t *); allow run t a", "2 deny"},
		"PowerShell is left":         {"deny Bash(git push *); ask run git push", ""},
		"a string under a run":       {"deny run git push; allow Bash(git push origin *)", "2 deny"},
		"an option can be undone":    {"deny run git push --force; allow Bash(git push --force *)", ""},
		"a pack covers":              {"use rust; allow run cargo test", "2 redundant"},
		"a pack is never judged":     {"use git, go; deny run git; allow run go", ""},
		"advice comes first":         {"deny run git push -f; because No.; deny run git push", ""},
		"advice that is never given": {"deny run git push; deny run git push -f; because No.", "2 redundant"},
	} {
		t.Run(name, func(t *testing.T) {
			var found []string
			for _, u := range compiledFile(t, c.rules).Unreachable() {
				found = append(found, fmt.Sprint(u.Rule.Line, " ", u.Kind))
			}
			if diff := cmp.Diff(c.want, strings.Join(found, ", ")); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestRemovingAnUnreachableRuleOfAFileChangesNoVerdict(t *testing.T) {
	const rounds = 120
	for _, topic := range testkit.Topics {
		t.Run(topic.Name, func(t *testing.T) {
			random, calls, removals := rand.New(rand.NewPCG(9, 10)), topic.Calls(), 0
			for range rounds {
				rules := []string{topic.RandomRule(random), topic.RandomRule(random)}
				rules = append(rules, topic.Varied(random, rules[0]), topic.Varied(random, rules[1]))
				full := compiledFile(t, rules...)
				for _, dead := range full.Unreachable() {
					removals++
					pruned := compiledFile(t, withoutLine(rules, dead.Rule.Line)...)
					changes := func(call permc.Call) bool { return testkit.Loosening(full, pruned, call) != 0 }
					if at := slices.IndexFunc(calls, changes); at >= 0 {
						t.Errorf("%q: line %d is %s, but decides %+v", rules, dead.Rule.Line, dead.Kind, calls[at])
					}
				}
			}
			if removals < rounds/2 {
				t.Errorf("only %d removals: the policies test too little", removals)
			}
		})
	}
}

func withoutLine(rules []string, line int) []string {
	next := 1
	return slices.DeleteFunc(slices.Clone(rules), func(rule string) bool {
		first := next
		next += 1 + strings.Count(rule, "; ")
		return first == line
	})
}
