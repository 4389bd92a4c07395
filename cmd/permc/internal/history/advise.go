package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc"
)

// Suggestion is an allow rule or a pack worth adding.
type Suggestion struct {
	// Rule is a host rule or, for a rules file, the lines to add to that.
	Rule string `json:"rule"`
	// Saved counts the prompts that the suggestions remove together, and that come back without this one.
	Saved int `json:"prompts_saved"`
	// NeedsApprove counts those of them that Claude Code would still show without `hook --approve`.
	NeedsApprove int      `json:"needs_approve"`
	Examples     []string `json:"examples"`
}

// Advice is what a Learner concludes.
type Advice struct {
	Calls   int `json:"calls"`
	Prompts int `json:"prompts"`
	// Saved counts the prompts that all the suggestions remove together. NeedsApprove is as in a Suggestion.
	Saved        int          `json:"prompts_saved"`
	NeedsApprove int          `json:"needs_approve"`
	Suggestions  []Suggestion `json:"suggestions"`
	// RulesFile is the file that the suggestions are for, unless they are host rules.
	RulesFile string `json:"rules_file,omitempty"`
	// Left lists the prompts that get no rule on purpose, the commonest first.
	Left    []*Cause `json:"left"`
	Damaged int      `json:"damaged_lines"`
	// Changed lists the files that the suggestions were saved to.
	Changed []string `json:"changed"`
}

// Advise proposes at most limit rules, and passes on the count of damaged lines. No call may be added afterwards.
func (l *Learner) Advise(limit, damaged int) (*Advice, error) {
	barred, err := l.barred()
	if err != nil {
		return nil, err
	}
	savable, left, err := l.sort(barred)
	if err != nil {
		return nil, err
	}
	advice := &Advice{
		Calls: l.calls, Prompts: l.prompts, RulesFile: l.destination.RulesFile,
		Left: append([]*Cause{}, left.ranked()...), Damaged: damaged, Changed: []string{},
	}
	// A rule may turn out to be covered by the others, as that for reading a directory is by that for writing it.
	for rules := savable.choose(limit); ; {
		if err := l.measure(rules, advice); err != nil {
			return nil, err
		}
		last := len(rules) - 1
		if last < 0 || advice.Suggestions[last].Saved > 0 {
			return advice, nil
		}
		rules = slices.DeleteFunc(rules, func(rule string) bool { return rule == advice.Suggestions[last].Rule })
	}
}

// sort counts the prompts that the candidates really remove, and the causes that get no rule.
func (l *Learner) sort(barred map[string]string) (savable bundles, left causes, err error) {
	candidates := l.candidates(barred)
	policy, err := l.destination.with(candidates, l.policy.Profile())
	if err != nil {
		return nil, nil, err
	}
	slices.Sort(candidates)
	isCandidate := func(rule string) bool {
		_, found := slices.BinarySearch(candidates, rule)
		return found
	}
	savable, left = bundles{}, causes{}
	return savable, left, l.spool.each(func(p prompt) {
		var rules []string
		for _, n := range p.Needs {
			switch why := cmp.Or(n.Withheld, barred[n.Rule]); {
			case isCandidate(n.Pack):
				rules = append(rules, n.Pack)
			case isCandidate(n.Rule):
				rules = append(rules, n.Rule)
			case why != "":
				left.add(permc.Generalization{Rule: n.Kind, Subject: n.Subject, Withheld: why})
			}
		}
		if rules != nil && len(rules) == len(p.Needs) && allows(policy, p.Calls) {
			slices.Sort(rules)
			savable[bundleKey(slices.Compact(rules))]++
		}
	})
}

// measure replays the prompts with all the rules, and with all but each one.
func (l *Learner) measure(rules []string, advice *Advice) error {
	all, err := l.destination.with(rules, l.policy.Profile())
	if err != nil {
		return err
	}
	host, _ := l.destination.with(rules, permc.ClaudeCode) // without it, no prompt is known to go without the hook
	allBut := make([]*permc.Policy, len(rules))
	suggestions := make([]Suggestion, len(rules))
	for i, rule := range rules {
		suggestions[i] = Suggestion{Rule: rule, Examples: l.offers[causeKey{pattern: rule}].Examples}
		allBut[i], err = l.destination.with(slices.Concat(rules[:i], rules[i+1:]), l.policy.Profile())
		if err != nil {
			return err
		}
	}
	advice.Saved, advice.NeedsApprove, advice.Suggestions = 0, 0, suggestions
	err = l.spool.each(func(p prompt) {
		if !allows(all, p.Calls) {
			return
		}
		needsApprove := 1
		if host != nil && allows(host, p.Calls) {
			needsApprove = 0
		}
		advice.Saved++
		advice.NeedsApprove += needsApprove
		for i, rule := range rules {
			if p.mayNeed(rule) && !allows(allBut[i], p.Calls) {
				suggestions[i].Saved++
				suggestions[i].NeedsApprove += needsApprove
			}
		}
	})
	slices.SortStableFunc(suggestions, func(a, b Suggestion) int { return b.Saved - a.Saved })
	return err
}

// mayNeed reports whether a rule bears on a prompt. One for a directory may hold that of a need.
func (p *prompt) mayNeed(rule string) bool {
	isForPaths := pathTool(strings.TrimPrefix(rule, allowKeyword)) != ""
	return slices.ContainsFunc(p.Needs, func(n need) bool {
		return n.Rule == rule || n.Pack == rule || isForPaths && pathTool(n.Kind) != ""
	})
}

// allows reports whether there are calls, and the policy allows each.
func allows(policy *permc.Policy, calls []permc.Call) bool {
	asks := func(call permc.Call) bool { return policy.Decide(call).Verdict != permc.Allow }
	return len(calls) > 0 && !slices.ContainsFunc(calls, asks)
}
