package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc"
)

// Suggestion is an allow rule worth adding.
type Suggestion struct {
	Rule string `json:"rule"`
	// Saved counts the prompts that the suggestions remove together, and that come back without this one.
	Saved    int      `json:"prompts_saved"`
	Examples []string `json:"examples"`
}

// Advice is what a Learner concludes.
type Advice struct {
	Calls   int `json:"calls"`
	Prompts int `json:"prompts"`
	// Saved counts the prompts that all the suggestions remove together.
	Saved       int          `json:"prompts_saved"`
	Suggestions []Suggestion `json:"suggestions"`
	// Left lists the prompts that get no rule on purpose, the commonest first.
	Left    []*Cause `json:"left"`
	Damaged int      `json:"damaged_lines"`
	// Changed lists the files that the suggestions were saved to.
	Changed []string `json:"changed"`
}

// Learner finds the allow rules that would have saved the most prompts. It must be closed.
type Learner struct {
	policy         *permc.Policy
	options        permc.Options
	calls, prompts int
	causes         causes
	refused        map[string]bool
	spool          *spool
}

// NewLearner returns a Learner of a policy's prompts. To try rules out, it loads the policy's options again.
func NewLearner(policy *permc.Policy, options permc.Options) (*Learner, error) {
	spool, err := newSpool()
	return &Learner{policy: policy, options: options, causes: causes{}, refused: map[string]bool{}, spool: spool}, err
}

// Close removes the Learner's temporary file.
func (l *Learner) Close() { l.spool.close() }

// Add learns from one call.
func (l *Learner) Add(event Event) error {
	decision := l.policy.Decide(event.call(l.policy))
	if decision.Err != nil {
		return &BadCall{decision.Err}
	}
	l.calls++
	calls := event.needed()
	if event.Refused {
		for _, call := range calls {
			l.noteRefusal(call)
		}
	}
	if decision.Verdict != permc.Ask {
		return nil
	}
	l.prompts++
	var needs []string
	coverable := !decision.Forced
	for _, call := range calls {
		for _, general := range generalize(l.policy, call) {
			if len(calls) > 1 && slices.Contains(needs, general.Rule) {
				continue // it is one prompt, however many files or URLs share the cause
			}
			l.causes.add(general)
			needs = append(needs, general.Rule)
			coverable = coverable && general.Withheld == ""
		}
	}
	if !coverable || needs == nil {
		return nil
	}
	slices.Sort(needs)
	return l.spool.add(prompt{calls, needs})
}

// noteRefusal bars every rule that the call needs: nothing says which part was objected to.
func (l *Learner) noteRefusal(call permc.Call) {
	call.Mode = permc.ModeDefault // the call's own mode may not look at allow rules
	for _, general := range generalize(l.policy, call) {
		l.refused[general.Rule] = true
	}
}

// Advise proposes at most limit rules, and passes on the count of damaged lines. No call may be added afterwards.
func (l *Learner) Advise(limit, damaged int) (*Advice, error) {
	barred := l.barred()
	diagnostics, err := permc.Lint(l.allowing(l.candidates(barred)))
	if err != nil {
		return nil, err
	}
	for _, found := range diagnostics {
		if found.File == "" && found.Rule != "" {
			barred[found.Rule] = "lint would report it as " + found.Check
		}
	}
	savable, err := l.savable(l.candidates(barred))
	if err != nil {
		return nil, err
	}
	advice := &Advice{Calls: l.calls, Prompts: l.prompts, Left: []*Cause{}, Damaged: damaged, Changed: []string{}}
	for _, cause := range l.causes.ranked() {
		cause.Reason = cmp.Or(cause.Reason, barred[cause.Pattern])
		if cause.Reason != "" {
			advice.Left = append(advice.Left, cause)
		}
	}
	advice.Suggestions, advice.Saved, err = l.measure(savable.choose(limit))
	return advice, err
}

// allowing returns the policy's options with further allow rules.
func (l *Learner) allowing(rules []string) permc.Options {
	options := l.options
	options.AllowedTools = slices.Concat(options.AllowedTools, rules)
	return options
}

// barred says, by rule, why history itself speaks against it.
func (l *Learner) barred() map[string]string {
	barred := map[string]string{}
	for key := range l.causes {
		for _, broader := range broaderRules(key.pattern) {
			barred[broader] = "would also allow the program's subcommands, whatever they do"
		}
	}
	for refused := range l.refused {
		for _, rule := range append(broaderRules(refused), refused) {
			barred[rule] = "would allow a call that was rejected or denied"
		}
	}
	return barred
}

// broaderRules returns the rules for the shorter prefixes of a command's rule.
func broaderRules(rule string) []string {
	var broader []string
	prefix := strings.TrimSuffix(rule, " *)")
	for i := range len(prefix) {
		if prefix[i] == ' ' {
			broader = append(broader, prefix[:i]+" *)")
		}
	}
	return broader
}

// candidates returns the rules that could be offered, those with the most prompts first.
func (l *Learner) candidates(barred map[string]string) []string {
	const most = 2000 // far more than are ever chosen, and within the size of a settings file
	var rules []string
	for _, cause := range l.causes.ranked() {
		if cause.Reason == "" && barred[cause.Pattern] == "" && len(rules) < most {
			rules = append(rules, cause.Pattern)
		}
	}
	return rules
}

// savable counts the prompts that the candidates really remove.
func (l *Learner) savable(candidates []string) (bundles, error) {
	policy, err := permc.Load(l.allowing(candidates))
	if err != nil {
		return nil, err
	}
	slices.Sort(candidates)
	lacking := func(rule string) bool {
		_, found := slices.BinarySearch(candidates, rule)
		return !found
	}
	savable := bundles{}
	return savable, l.spool.each(func(p prompt) {
		if !slices.ContainsFunc(p.Needs, lacking) && allows(policy, p.Calls) {
			savable[bundleKey(p.Needs)]++
		}
	})
}

// measure replays the prompts with all the rules, and with all but each one.
func (l *Learner) measure(rules []string) (suggestions []Suggestion, saved int, err error) {
	all, err := permc.Load(l.allowing(rules))
	if err != nil {
		return nil, 0, err
	}
	allBut := make([]*permc.Policy, len(rules))
	suggestions = make([]Suggestion, len(rules))
	for i, rule := range rules {
		suggestions[i] = Suggestion{Rule: rule, Examples: l.causes[causeKey{pattern: rule}].Examples}
		allBut[i], err = permc.Load(l.allowing(slices.Concat(rules[:i], rules[i+1:])))
		if err != nil {
			return nil, 0, err
		}
	}
	err = l.spool.each(func(p prompt) {
		if !allows(all, p.Calls) {
			return
		}
		saved++
		for _, rule := range p.Needs {
			if i := slices.Index(rules, rule); i >= 0 && !allows(allBut[i], p.Calls) {
				suggestions[i].Saved++
			}
		}
	})
	slices.SortStableFunc(suggestions, func(a, b Suggestion) int { return b.Saved - a.Saved })
	return suggestions, saved, err
}

func allows(policy *permc.Policy, calls []permc.Call) bool {
	return !slices.ContainsFunc(calls, func(call permc.Call) bool { return policy.Decide(call).Verdict != permc.Allow })
}
