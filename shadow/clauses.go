package shadow

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// parts are the patterns of a rule, but for those on modes. It matches what its head and each when do, and no except.
type parts struct {
	head           pattern
	whens, excepts []pattern
	// kinds are the atoms that its clauses are held against.
	kinds fact.Kind
}

func partsOf(rule *program.Rule) parts {
	p := parts{head: pattern{rule, rule.NamedByWhens()}}
	var named fact.Effects
	if len(rule.Clauses) > 0 {
		named = rule.NamedEffects()
	}
	for i := range rule.Clauses {
		clause := &rule.Clauses[i]
		p.kinds |= clause.Parts()
		switch {
		case clause.Modes != 0:
		case clause.Except:
			p.excepts = append(p.excepts, pattern{&clause.Rule, named})
		default:
			p.whens = append(p.whens, pattern{&clause.Rule, named})
		}
	}
	return p
}

// required returns the patterns that all hold of the very command that the rule matches.
func (p *parts) required() []pattern {
	if p.head.Test() == nil {
		return p.whens // a rule string may match a whole line, or a whole tool
	}
	return append([]pattern{p.head}, p.whens...)
}

// hasConditions reports whether a rule has a clause on anything but the mode.
func hasConditions(rule *program.Rule) bool {
	return slices.ContainsFunc(rule.Clauses, func(clause program.Clause) bool { return clause.Modes == 0 })
}

// grantsElsewhere reports whether a run or effect rule can allow a command that an option moves out of the working
// directories. Only one that says where the command may run does.
func grantsElsewhere(rule *program.Rule) bool {
	return rule.Behavior == program.Allow && rule.Test() != nil && rule.NamesDir()
}

// fitting narrows a filter to the covers whose clauses let them apply wherever a rule does.
func (s *ruleSet) fitting(rule *program.Rule, among filter) filter {
	return func(rank int32) bool { return among(rank) && s.clausesFit(&s.Rules[rank], rule) }
}

// clausesFit reports whether a cover applies wherever a rule does, given that its head matches there.
func (s *ruleSet) clausesFit(cover, rule *program.Rule) bool {
	switch {
	case grantsElsewhere(rule) && cover.Behavior == program.Allow && cover.Test() != nil && !grantsElsewhere(cover):
		return false
	case len(cover.Clauses) == 0:
		return true
	case !s.steps.Take(8*(len(cover.Clauses)+len(rule.Clauses))) || rule.Modes()&^cover.Modes() != 0:
		return false
	case !hasConditions(cover):
		return true
	}
	outer, inner := partsOf(cover), partsOf(rule)
	bothOnCommands := cover.Test() != nil && rule.Test() != nil
	onSameAtoms := outer.kinds == inner.kinds && (cover.Parts() == 0) == (rule.Parts() == 0)
	crosses := (cover.Behavior == program.Allow) != (rule.Behavior == program.Allow)
	if !bothOnCommands && (!onSameAtoms || crosses && cover.Parts() == 0) {
		return false
	}
	follows := func(when pattern) bool {
		return slices.ContainsFunc(inner.required(), func(given pattern) bool { return s.within(given, when) })
	}
	isSpared := func(except pattern) bool { return s.within(except, inner.excepts...) }
	return match.All(outer.whens, follows) && match.All(outer.excepts, isSpared)
}

// isSwallowed reports whether the excepts that are written with a rule take in all of its head, or of a when.
// Of a deny or ask rule that leaves what an except never matches, such as a command that is not understood.
func (s *ruleSet) isSwallowed(rule *program.Rule) bool {
	if !hasConditions(rule) {
		return false
	}
	own := *rule
	own.Clauses = slices.DeleteFunc(slices.Clone(own.Clauses), func(c program.Clause) bool { return c.Inherited })
	p := partsOf(&own)
	return len(p.excepts) > 0 && slices.ContainsFunc(append(p.whens, p.head), func(required pattern) bool {
		alike := *required.Rule
		alike.Clauses = nil
		if alike.Test() != nil || rule.Behavior != program.Allow {
			alike.Behavior = p.excepts[0].Behavior
		}
		return grantsSomething(&alike) && s.within(pattern{Rule: &alike}, p.excepts...)
	})
}
