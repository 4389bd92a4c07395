package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

// Change counts the calls that went from one verdict to another.
type Change struct {
	Old      permc.Verdict `json:"old"`
	New      permc.Verdict `json:"new"`
	Calls    int           `json:"calls"`
	Examples []string      `json:"examples"`
}

// Replay tallies what a policy says about past calls.
type Replay struct {
	Calls int
	// Verdicts counts the policy's, and Before those of the baseline, if there is one.
	Verdicts, Before map[permc.Verdict]int
	// Uses counts the calls that each rule decided, in whole or in part.
	Uses map[permc.Rule]int
	// Enforcing is the tally of the lines of the hook's log.
	Enforcing Enforcing

	policy, baseline *permc.Policy
	rules            []permc.Rule
	causes           causes
	changes          []Change
}

// NewReplay returns an empty tally. The baseline, which may be nil, is the policy to compare with.
func NewReplay(policy, baseline *permc.Policy) *Replay {
	r := &Replay{
		Verdicts: map[permc.Verdict]int{}, Uses: map[permc.Rule]int{},
		policy: policy, baseline: baseline, rules: slices.Compact(policy.Rules()), causes: causes{},
	}
	if baseline != nil {
		r.Before = map[permc.Verdict]int{permc.Allow: 0, permc.Ask: 0, permc.Deny: 0}
	}
	return r
}

// Add judges one call.
func (r *Replay) Add(event Event) error {
	call := event.call(r.policy)
	decision, rules := r.judge(call)
	if decision.Err != nil {
		return &BadCall{decision.Err}
	}
	r.Calls++
	r.Verdicts[decision.Verdict]++
	for _, rule := range rules {
		r.Uses[rule]++
	}
	if decision.Verdict == permc.Ask {
		for _, general := range generalize(r.policy, call) {
			general.Withheld = "" // here only the pattern counts
			r.causes.add(general)
		}
	}
	if r.baseline != nil {
		old := r.baseline.Decide(event.call(r.baseline)).Verdict
		r.Before[old]++
		if old != decision.Verdict {
			r.addChange(old, decision.Verdict, call)
		}
	}
	return nil
}

// judge returns the decision, and each rule that decided the call or a part of it.
func (r *Replay) judge(call permc.Call) (permc.Decision, []permc.Rule) {
	if len(r.rules) == 0 { // no rule to credit, and explaining is slower
		return r.policy.Decide(call), nil
	}
	explanation := r.policy.Explain(call)
	var rules []permc.Rule
	for _, part := range append(explanation.Parts, permc.Part{Reason: explanation.Reason}) {
		if rule := part.Reason.Rule; rule.Text != "" && !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	return explanation.Decision, rules
}

func (r *Replay) addChange(from, to permc.Verdict, call permc.Call) {
	at := slices.IndexFunc(r.changes, func(change Change) bool { return change.Old == from && change.New == to })
	if at < 0 {
		at = len(r.changes)
		r.changes = append(r.changes, Change{Old: from, New: to})
	}
	r.changes[at].Calls++
	r.changes[at].Examples = addExample(r.changes[at].Examples, describe(call))
}

// describe gives a call as its tool and main argument.
func describe(call permc.Call) string {
	tool, isBuiltIn := agent.Lookup(call.Tool)
	if !isBuiltIn {
		return call.Tool
	}
	argument, _ := call.Input[tool.Argument].(string)
	return strings.TrimSpace(call.Tool + " " + cmp.Or(call.Argument, argument))
}

// Causes lists the causes of prompts, the commonest first.
func (r *Replay) Causes() []*Cause { return r.causes.ranked() }

// Changes lists how verdicts differ from the baseline's, the commonest first.
func (r *Replay) Changes() []Change {
	return slices.SortedStableFunc(slices.Values(r.changes), func(a, b Change) int { return b.Calls - a.Calls })
}

// Rules returns the rules that decided something, the busiest first, and the others in the policy's order.
func (r *Replay) Rules() (used, unused []permc.Rule) {
	for _, rule := range r.rules {
		if r.Uses[rule] > 0 {
			used = append(used, rule)
		} else {
			unused = append(unused, rule)
		}
	}
	slices.SortStableFunc(used, func(a, b permc.Rule) int { return r.Uses[b] - r.Uses[a] })
	return used, unused
}
