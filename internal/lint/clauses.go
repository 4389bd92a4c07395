package lint

import (
	"slices"

	"github.com/permc/permc/internal/program"
)

const correctOrRemove = "correct it, or remove it"

// checkClauses reports the clauses that do nothing, or that leave nothing of their rule.
func checkClauses(p *pass) {
	for _, r := range p.rules {
		switch {
		case r.explained || len(r.Clauses) == 0:
		case r.guard.is(program.Swallowed):
			p.reportSwallowed(r)
		default:
			p.checkModes(r)
			p.checkConditions(r)
		}
	}
	p.checkInherited()
	for _, idle := range p.idleExcepts {
		p.reportFault(idle)
	}
}

func (p *pass) reportClause(clause *program.Clause, message, fix string) *Finding {
	return p.reportRule(&rule{Rule: clause.Rule, isClause: true}, message, fix)
}

func (p *pass) reportSwallowed(r *rule) {
	message := "this rule allows nothing: its excepts take in all that it matches"
	if r.restricts() {
		message = "this rule does not stop what it names: its excepts take in all of its pattern"
	}
	f := p.reportUseless(r, message, "narrow the except, or remove the rule")
	if r.Test() != nil {
		f.Severity = Warning // it still stops the forms that no except matches, such as those with another effect
	}
}

func (p *pass) checkModes(r *rule) {
	wanted, left := program.AllModes, program.AllModes
	for i := range r.Clauses {
		if clause := &r.Clauses[i]; clause.Modes != 0 && !clause.Except {
			wanted &= clause.Modes
		}
	}
	for i := range r.Clauses {
		clause := &r.Clauses[i]
		if clause.Modes == 0 || clause.Inherited {
			continue
		}
		if clause.Except {
			left &^= clause.Modes
		} else {
			left &= clause.Modes
		}
		if left == 0 {
			r.explained = true
			f := p.reportClause(clause, "this leaves the rule no mode to apply in", "join modes with |, in one when")
			f.Severity = r.gravity()
			return
		}
		if clause.Except && wanted != 0 && clause.Modes&wanted == 0 {
			p.reportClause(clause, "this except never applies: a when leaves out those modes already", "remove it")
		}
	}
}

// checkConditions holds each clause against the head, and against the whens.
func (p *pass) checkConditions(r *rule) {
	for i := range r.Clauses {
		switch clause := &r.Clauses[i]; {
		case r.explained || clause.Inherited || !p.missesRule(&r.Rule, i):
		case clause.Except:
			p.reportClause(clause, "this except never applies: its rule matches nothing that it does", correctOrRemove)
		default:
			r.explained = true
			f := p.reportClause(clause, "this when never holds: the rest of its rule matches nothing that it does",
				"every when must hold of one command or path, so join alternatives with |, or write two rules")
			f.Severity = r.gravity()
		}
	}
}

// missesRule reports whether a clause has nothing in common with the head of its rule, or with a when.
func (p *pass) missesRule(rule *program.Rule, at int) bool {
	const mostWhens = 8 // so that the work stays linear
	clause := &rule.Clauses[at]
	required := []*program.Rule{rule}
	for i := 0; i < len(rule.Clauses) && len(required) <= mostWhens; i++ {
		if other := &rule.Clauses[i]; !other.Except && (clause.Except || i < at) {
			required = append(required, &other.Rule)
		}
	}
	return slices.ContainsFunc(required, func(other *program.Rule) bool { return p.disjoint(other, &clause.Rule) })
}

// checkInherited reports an except under a use line that misses every rule which it narrows.
func (p *pass) checkInherited() {
	type place struct {
		file string
		line int
	}
	var clauses []*program.Clause
	applies := map[place]bool{}
	for _, r := range p.linked {
		for i := range r.Clauses {
			clause := &r.Clauses[i]
			if !clause.Inherited {
				continue
			}
			at := place{clause.File, clause.Line}
			if _, isListed := applies[at]; !isListed {
				clauses = append(clauses, clause)
			}
			applies[at] = applies[at] || !p.missesRule(&r.Rule, i)
		}
	}
	for _, clause := range clauses {
		if !applies[place{clause.File, clause.Line}] {
			p.reportClause(clause, "this except never applies: no rule that it narrows matches what it does",
				correctOrRemove)
		}
	}
}
