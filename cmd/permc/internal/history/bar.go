package history

import (
	"strings"

	"github.com/permc/permc"
)

const (
	// leastPrompts is how often a broad rule must have been needed: one call shows no habit.
	leastPrompts = 2
	wasRefused   = "would allow a call that was rejected or denied"
)

// barred says, by rule or pack, why it is not to be offered.
func (l *Learner) barred() (map[string]string, error) {
	barred := l.barredByHistory()
	if err := l.barRefusedPaths(barred); err != nil {
		return nil, err
	}
	// A rule for writing a directory makes the one for reading it redundant, but only if both are chosen.
	for _, areWrites := range []bool{false, true} {
		var rules []string
		for _, rule := range l.candidates(barred) {
			if isWrite(rule) == areWrites && !strings.HasPrefix(rule, useKeyword) {
				rules = append(rules, rule)
			}
		}
		if rules == nil {
			continue
		}
		findings, err := l.destination.findings(rules)
		if err != nil {
			return nil, err
		}
		for rule, check := range findings {
			barred[rule] = "lint would report it as " + check
		}
	}
	return barred, nil
}

// isBroad reports whether a rule or a pack allows more than one command, tool, skill or site.
func isBroad(rule string) bool {
	return strings.HasSuffix(rule, "*)") || strings.HasPrefix(rule, useKeyword) ||
		strings.HasPrefix(rule, allowKeyword+"run ")
}

func isWrite(rule string) bool { return pathTool(strings.TrimPrefix(rule, allowKeyword)) == "Edit" }

func (l *Learner) barredByHistory() map[string]string {
	barred, byKind := map[string]string{}, map[string]string{}
	for _, offer := range l.offers {
		if offer.Prompts < leastPrompts && isBroad(offer.Pattern) {
			barred[offer.Pattern] = "was needed only once"
		}
	}
	for n := range l.kinds {
		for _, broader := range broaderRules(n.Kind) {
			byKind[broader] = "would also allow the program's subcommands, whatever they do"
		}
	}
	for n := range l.refused {
		barred[n.Pack] = wasRefused
		for _, kind := range append(broaderRules(n.Kind), n.Kind) {
			byKind[kind] = wasRefused
		}
	}
	for n := range l.kinds {
		if why := byKind[n.Kind]; why != "" {
			barred[n.Rule] = why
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

// barRefusedPaths bars each rule for a directory above a path that was refused. A decision names one at a time.
func (l *Learner) barRefusedPaths(barred map[string]string) error {
	for goesOn := len(l.refused) > 0; goesOn; {
		policy, err := l.destination.with(l.candidates(barred), l.policy.Profile())
		if err != nil {
			return err
		}
		goesOn = false
		for n := range l.refused {
			if n.Subject == "" {
				continue
			}
			decision := policy.Decide(permc.Call{Tool: pathTool(n.Kind), Argument: n.Subject, Mode: permc.ModeDefault})
			rule := l.destination.written(decision.Reason.Rule.Text)
			if decision.Verdict == permc.Allow && l.offers[causeKey{pattern: rule}] != nil && barred[rule] == "" {
				barred[rule], goesOn = wasRefused, true
			}
		}
	}
	return nil
}

// candidates returns the rules and packs that could be offered, those with the most prompts first.
func (l *Learner) candidates(barred map[string]string) []string {
	const most = 2000 // far more than are ever chosen, and within the size of a settings file
	var rules []string
	for _, offer := range l.offers.ranked() {
		if barred[offer.Pattern] == "" && len(rules) < most {
			rules = append(rules, offer.Pattern)
		}
	}
	return rules
}
