package history

import (
	"maps"
	"slices"
	"strings"
)

// bundles counts prompts by the set of rules that they need, keyed by bundleKey.
type bundles map[string]int

// separator is in no rule, not even one of several lines.
const separator = "\x00"

func bundleKey(sorted []string) string { return strings.Join(sorted, separator) }

// choose picks at most limit rules. A prompt is saved only by all the rules it needs, so
// each step takes the bundle that saves the most for each rule it adds: taking single
// rules would never find two that only work together, as `git add` and `git commit` do.
func (b bundles) choose(limit int) []string {
	var chosen []string
	for {
		var best []string
		bestGain := 0
		for _, key := range slices.Sorted(maps.Keys(b)) {
			rules := strings.Split(key, separator)
			if len(chosen)+len(rules) > limit {
				continue
			}
			gain := b.gain(rules)
			if best == nil || gain*len(best) > bestGain*len(rules) {
				best, bestGain = rules, gain
			}
		}
		if best == nil {
			return chosen
		}
		chosen = append(chosen, best...)
		b = b.without(best)
	}
}

// gain returns how many prompts need no other rules than these.
func (b bundles) gain(rules []string) int {
	const mostForSubsets = 6
	if len(rules) > mostForSubsets {
		return b[bundleKey(rules)]
	}
	gain := 0
	for mask := 1; mask < 1<<len(rules); mask++ {
		var subset []string
		for i, rule := range rules {
			if mask>>i&1 != 0 {
				subset = append(subset, rule)
			}
		}
		gain += b[bundleKey(subset)]
	}
	return gain
}

// without returns what the prompts still need once these rules are allowed.
func (b bundles) without(allowed []string) bundles {
	isAllowed := func(rule string) bool { return slices.Contains(allowed, rule) }
	rest := bundles{}
	for key, prompts := range b {
		rules := slices.DeleteFunc(strings.Split(key, separator), isAllowed)
		if len(rules) > 0 {
			rest[bundleKey(rules)] += prompts
		}
	}
	return rest
}
