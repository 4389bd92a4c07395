package lint

import (
	"fmt"
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/program"
)

func (p *pass) indexByKey() map[program.RuleKey]*rule {
	byKey := make(map[program.RuleKey]*rule, len(p.rules))
	for _, r := range slices.Concat(p.rules, p.linked) {
		byKey[r.Key()] = r
	}
	return byKey
}

// analyse compiles the input, and stores what the shadow pass found of each rule in the reading that of picks.
func (p *pass) analyse(input compiler.Input, of func(*rule) *reading) (*compiler.Output, error) {
	output, err := compiler.Compile(&input)
	if err != nil || len(output.Unreachable) == 0 {
		return output, err
	}
	byKey, ranked := p.byKey(), make([]*rule, len(output.Program.Rules))
	for rank := range ranked {
		ranked[rank] = byKey[output.Program.Rules[rank].Key()]
	}
	for i, finding := range output.Unreachable {
		read := of(ranked[finding.Rule])
		read.dead, read.ranked = &output.Unreachable[i], ranked
	}
	return output, nil
}

// is reports whether the shadow pass found the rule to be of one of the kinds.
func (r *reading) is(kinds ...program.FindingKind) bool {
	return r.dead != nil && slices.Contains(kinds, r.dead.Kind)
}

// by returns the rules that shadow, repeat or cover a dead rule.
func (r *reading) by() []*rule {
	rules := make([]*rule, len(r.dead.By))
	for i, rank := range r.dead.By {
		rules[i] = r.ranked[rank]
	}
	return rules
}

// cutShort reports whether either profile's analysis gave up on a rule. A call that is made
// from such a rule would be as costly to decide, so the checks that try one leave it out.
func (r *rule) cutShort() bool { return r.guard.is(program.Unchecked) || r.host.is(program.Unchecked) }

func checkShadowed(p *pass, r *rule) {
	inGuard, inHost := r.guard.is(program.ByDeny, program.ByAsk), r.host.is(program.ByDeny, program.ByAsk)
	shadowed, where := &r.host, ""
	switch {
	case !inGuard && !inHost:
		return
	case !inHost:
		shadowed, where = &r.guard, " in the guard profile"
	case !inGuard:
		where = " in Claude Code"
	}
	by, winner := shadowed.by(), "a deny rule"
	if len(by) > 1 {
		winner = "a stricter rule"
	} else if len(by) == 1 && by[0].Behavior == program.Ask {
		winner = "an ask rule"
	}
	const message = "this %s rule never decides%s: %s wins on every call that it matches"
	f := p.reportUseless(r, fmt.Sprintf(message, r.Behavior, where, winner), "remove it, or narrow what shadows it")
	f.relate(by...)
	if where != "" {
		f.Severity = Warning
	}
	if where != "" && slices.ContainsFunc(by, (*rule).isInRulesFile) {
		f.Fix = "narrow what shadows it; Claude Code without the hook still goes by this rule"
	}
	// Guard sees every obstacle that Claude Code does, and a Read deny in the way of an Edit allow too.
	if inGuard && (!inHost || !slices.ContainsFunc(r.guard.by(), (*rule).isInRulesFile)) {
		shadowed = &r.guard
	}
	if !p.offerException(f, shadowed.obstacles()) && where == "" {
		p.remove(f, false)
	}
}

// checkIncomplete speaks even of a rule that has another finding, since that check may be disabled.
func checkIncomplete(p *pass) {
	const (
		message = "this rule was not checked in full: comparing it with the other rules takes too much work"
		fix     = "use fewer negations, or fewer wildcard rules that overlap"
	)
	for _, r := range p.rules {
		if r.cutShort() {
			p.reportRule(r, message, fix)
		}
	}
}

func (f *Finding) relate(rules ...*rule) {
	for _, r := range rules {
		related := r.Rule
		related.Text, related.ClauseText, related.Message = masked(r.Text), masked(r.ClauseText), masked(r.Message)
		f.Related = append(f.Related, related)
	}
}
