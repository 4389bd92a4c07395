package lint

import (
	"slices"

	"github.com/permc/permc/internal/program"
)

// verdicts is what each profile's analysis says of a rule: nil if it is live there.
type verdicts struct{ guard, host *Dead }

func (p *pass) indexByPlace() map[place]*rule {
	rules := make(map[place]*rule, len(p.rules))
	for _, r := range p.rules {
		rules[placeOf(&r.Rule)] = r
	}
	return rules
}

func (p *pass) compareProfiles() map[*rule]*verdicts {
	rules, all := p.byPlace(), map[*rule]*verdicts{}
	of := func(dead *Dead) *verdicts {
		r := rules[placeOf(&dead.Rule)]
		if all[r] == nil {
			all[r] = &verdicts{}
		}
		return all[r]
	}
	for i := range p.guard.Dead {
		of(&p.guard.Dead[i]).guard = &p.guard.Dead[i]
	}
	for i := range p.host.Dead {
		of(&p.host.Dead[i]).host = &p.host.Dead[i]
	}
	return all
}

func (d *Dead) is(check string) bool { return d != nil && d.Check == check }

func checkShadowed(p *pass, r *rule) {
	v := p.dead()[r]
	if v == nil || !v.guard.is(Shadowed) && !v.host.is(Shadowed) {
		return
	}
	dead, where := v.host, ""
	if !v.host.is(Shadowed) {
		dead, where = v.guard, " in the guard profile"
	} else if !v.guard.is(Shadowed) {
		where = " in Claude Code"
	}
	winner := "a deny rule"
	if slices.ContainsFunc(dead.By, func(by program.Rule) bool { return by.Behavior == program.Ask }) {
		winner = "an ask rule"
	}
	if len(dead.By) > 1 {
		winner = "a stricter rule"
	}
	f := p.reportUseless(r, "this "+r.Behavior.String()+" rule never decides"+where+": "+winner+" wins on every call that it matches",
		"remove it, or narrow what shadows it")
	f.relate(dead.By)
	if where != "" {
		f.Severity = Warning
	}
	// Guard sees every obstacle that Claude Code does, and a Read deny in the way of an Edit allow too.
	if v.guard.is(Shadowed) {
		dead = v.guard
	}
	if !p.offerException(f, dead) && where == "" {
		remove(f, false)
	}
}

// checkCovered reports a duplicate or redundant rule: one that neither profile would miss.
func checkCovered(p *pass, r *rule) {
	v := p.dead()[r]
	if v == nil || v.guard == nil || v.host == nil || p.cutShort(r) {
		return
	}
	dead := v.host
	if v.guard.Check == Redundant {
		dead = v.guard
	}
	if dead.Check != p.check.Name {
		return
	}
	message := "other " + r.Behavior.String() + " rules cover every call that this one matches"
	if dead.Check == Duplicate {
		message = "an earlier " + r.Behavior.String() + " rule means the same"
	} else if len(dead.By) == 1 {
		message = "another " + r.Behavior.String() + " rule covers every call that this one matches"
	}
	r.explained = true
	f := p.reportRule(r, message, "remove it")
	f.relate(dead.By)
	// Another file may be absent, untrusted or changed where this one is used.
	elsewhere := func(by program.Rule) bool { return by.File != r.File }
	remove(f, !slices.ContainsFunc(v.guard.By, elsewhere) && !slices.ContainsFunc(v.host.By, elsewhere))
}

// cutShort reports whether either profile's analysis gave up on a rule. A call that is made
// from such a rule would be as costly to decide, so the checks that try one leave it out.
func (p *pass) cutShort(r *rule) bool {
	v := p.dead()[r]
	return v != nil && (v.guard.is(Incomplete) || v.host.is(Incomplete))
}

// checkIncomplete speaks even of a rule that has another finding, since that check may be disabled.
func checkIncomplete(p *pass) {
	const (
		message = "this rule was not checked in full: comparing it with the other rules takes too much work"
		fix     = "use fewer negations, or fewer wildcard rules that overlap"
	)
	for _, r := range p.rules {
		if p.cutShort(r) {
			p.reportRule(r, message, fix)
		}
	}
}

func (f *Finding) relate(rules []program.Rule) {
	for _, related := range rules {
		related.Text = masked(related.Text)
		f.Related = append(f.Related, related)
	}
}
