package lint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// numberedShapes repeats the shapes, with the numbers from 1 to count for each N.
func numberedShapes(count int, shapes ...string) testkit.Rules {
	var rules testkit.Rules
	for n := 1; n <= count; n++ {
		for _, shape := range shapes {
			rules = append(rules, strings.ReplaceAll(shape, "N", fmt.Sprint(n)))
		}
	}
	return rules
}

func negatedPairs(count int) testkit.Rules {
	return numberedShapes(count, "deny Read(*N.txt)", "deny Read(!xN.txt)")
}

// hardPair is an allow and a deny that contains it, which takes 2^30 states to prove.
func hardPair(suffix string) testkit.Rules {
	tail := strings.Repeat("?", 30) + suffix
	return testkit.Rules{"allow Read(*a" + tail + ")", "deny Read(*[ab]" + tail + ")"}
}

// paddedRules are wildcard rules that differ in their blanks only, so each matches all the others.
func paddedRules(side int) testkit.Rules {
	var rules testkit.Rules
	for i := range side * side {
		rules = append(rules, "deny Bash(a"+strings.Repeat(" ", 1+i%side)+"b"+strings.Repeat(" ", 1+i/side)+"*)")
	}
	return rules
}

func TestLintSaysWhenItIsCutShort(t *testing.T) {
	for _, c := range []struct {
		name  string
		rules testkit.Rules
		want  []string // the checks that report anything
	}{
		{"eighty negated pairs", negatedPairs(80), []string{"redundant"}},
		{"thousands of negated pairs", negatedPairs(5000), []string{"incomplete-analysis", "redundant"}},
		{"one hard pair", hardPair(""), []string{"incomplete-analysis"}},
		{"overlapping shell rules", paddedRules(70), []string{"duplicate", "incomplete-analysis"}},
		{
			"easy rules are checked once the reserve is gone",
			slices.Concat(testkit.Rules{"allow Bash(t a)", "deny Bash(t *)"}, numberedShapes(8, hardPair("N")...)),
			[]string{"incomplete-analysis", "shadowed"},
		},
		{
			"many plain rules",
			numberedShapes(6000, "allow Bash(tN *)", "deny Read(*.eN)", "allow Read(src/a.eN)",
				"allow WebFetch(domain:hN.example.com)", "deny WebFetch(domain:*.hN.example.com)"),
			[]string{"shadowed"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			found, err := permc.Lint(lintOptions(), c.rules.Settings())
			if err != nil {
				t.Fatal(err)
			}
			var checks []string
			for _, d := range found {
				checks = append(checks, d.Check)
			}
			slices.Sort(checks)
			if diff := cmp.Diff(c.want, slices.Compact(checks)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestRuleThatIsCutShortIsNotCalledUnreachable(t *testing.T) {
	if got := hardPair("").Compiled(t, testkit.EmptyMachine()).Unreachable(); got != nil {
		t.Errorf("got %+v, want none", got)
	}
}

func TestDiffOfCostlyRules(t *testing.T) {
	tail := strings.Repeat("?", 30)
	for _, c := range []struct {
		name          string
		before, after testkit.Rules
		want          permc.Direction
	}{
		{
			"a rule before many negations",
			negatedPairs(1000),
			append(testkit.Rules{"deny Read(a)"}, negatedPairs(1000)...),
			permc.Narrowed,
		},
		{
			"one more negation",
			negatedPairs(80),
			append(negatedPairs(80), "deny Read(!*q7.txt)"),
			permc.Widened,
		},
		{
			"a negation moves down",
			testkit.Rules{"deny Read(!a)", "deny Read(a*)"},
			testkit.Rules{"deny Read(a*)", "deny Read(!a)"},
			permc.Widened,
		},
		{
			"no proof within the budget",
			testkit.Rules{"deny Read(*a" + tail + ")"},
			testkit.Rules{"deny Read(*[ab]" + tail + ")"},
			permc.Unknown,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := permc.Revision{Settings: []permc.Settings{c.before.Settings()}}
			after := permc.Revision{Settings: []permc.Settings{c.after.Settings()}}
			got, err := permc.Diff(testkit.EmptyMachine(), before, after)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, got.Result); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func BenchmarkLintOfCostlyRules(b *testing.B) {
	for name, rules := range map[string]testkit.Rules{
		"80 pairs":   negatedPairs(80),
		"5000 pairs": negatedPairs(5000),
		"hard pairs": numberedShapes(100, hardPair("N")...),
		"shell":      paddedRules(70),
	} {
		settings := rules.Settings()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := permc.Lint(lintOptions(), settings); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
