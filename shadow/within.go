package shadow

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// pattern is the head or a clause of a rule.
type pattern struct {
	*program.Rule
	// named are the effects that the rest of its rule names, which let a narrow run pattern reach further.
	named fact.Effects
}

func (p pattern) isNarrow() bool { return p.Behavior == program.Allow }

// within reports whether some patterns, which are all matched in one way, together match all that another does.
// Only true is certain.
func (s *ruleSet) within(inner pattern, outers ...pattern) bool {
	if len(outers) == 0 || outers[0].isNarrow() && !inner.isNarrow() || !s.steps.Take(16*len(outers)) {
		return false
	}
	isSame := func(outer pattern) bool {
		namesAsMuch := inner.named&^outer.named == 0 || !inner.isNarrow()
		return outer.Behavior == inner.Behavior && namesAsMuch && samePattern(outer.Rule, inner.Rule)
	}
	switch test := inner.Test(); {
	case slices.ContainsFunc(outers, isSame):
		return true
	case test != nil && test.Words != nil:
		return match.All(test.Readings(), func(reading *fact.Pattern) bool { return s.readingWithin(inner, reading, outers) })
	case test != nil && test.Effects != 0:
		return effectsWithin(inner, outers)
	}
	// A narrow pattern needs all the hosts or names of a command, so two of them are less than their union.
	if outers[0].isNarrow() && inner.Test() != nil {
		return slices.ContainsFunc(outers, func(outer pattern) bool { return s.entriesWithin(inner, outer) })
	}
	return s.entriesWithin(inner, outers...)
}

func (s *ruleSet) readingWithin(inner pattern, reading *fact.Pattern, outers []pattern) bool {
	if inner.isNarrow() && match.NeverNarrow(reading) {
		return true
	}
	return slices.ContainsFunc(outers, func(outer pattern) bool {
		includes := func(cover *fact.Pattern) bool { return s.includes(outer, cover, inner, reading) }
		test := outer.Test()
		return test != nil && test.Words != nil && slices.ContainsFunc(test.Readings(), includes)
	})
}

// includes compares one reading of a run pattern with one of another.
func (s *ruleSet) includes(outer pattern, cover *fact.Pattern, inner pattern, reading *fact.Pattern) bool {
	if !s.steps.Take(4 + len(cover.Words)) {
		return false
	}
	if !outer.isNarrow() {
		return match.WideIncludes(cover, reading)
	}
	allowed, wanted := outer.named|cover.Effects, inner.named|reading.Effects
	if wanted&fact.Guarded&^allowed != 0 || reading.IsUnknown() && !cover.IsUnknown() {
		return false
	}
	alone := *reading
	alone.Others = nil // they cost the most, and most covers fail without them
	if !match.NarrowIncludes(cover, &alone) {
		return false
	}
	return s.steps.Take(len(reading.Others)*len(cover.Others)/2) && match.NarrowIncludes(cover, reading)
}

// effectsWithin compares only patterns that are matched alike: a narrow one also counts the effects of what a
// command runs, and a wide one does not.
func effectsWithin(inner pattern, outers []pattern) bool {
	left := inner.Test().Effects
	for _, outer := range outers {
		test := outer.Test()
		if test != nil && outer.isNarrow() == inner.isNarrow() && (!inner.isNarrow() || left&^test.Effects == 0) {
			left &^= test.Effects
		}
	}
	return left == 0
}

// entriesWithin is within for rule strings, hosts and directories.
func (s *ruleSet) entriesWithin(inner pattern, outers ...pattern) bool {
	rule := asStrings(inner.Rule)
	for i := range rule.Entries {
		contains := func(outer pattern) bool {
			if !isAboutTheSame(inner.Test(), outer.Test()) {
				return false
			}
			covers := s.setOf(outer.Rule)
			sub := covers.subjectOf(rule, i, 0)
			if outer.isNarrow() {
				return covers.granted(sub, anyRank, false).contained()
			}
			return covers.stopped(sub, program.Deny, anyRank).contained()
		}
		if !slices.ContainsFunc(outers, contains) {
			return false
		}
	}
	return len(rule.Entries) > 0
}

// isAboutTheSame reports whether the entries that asStrings gives two patterns may be compared. A nil test is a rule
// string's. A host pattern matches fetches as a rule string does, but commands too.
func isAboutTheSame(inner, outer *program.CommandTest) bool {
	switch {
	case outer == nil:
		return inner == nil
	case outer.Dirs != nil:
		return inner != nil && inner.Dirs != nil
	}
	return outer.Hosts != nil && (inner == nil || inner.Hosts != nil)
}

// asStrings returns a pattern alone, with its hosts or directories as the entries of a rule string.
func asStrings(pattern *program.Rule) *program.Rule {
	rule := *pattern
	rule.Clauses, rule.Dangerous = nil, false
	if rule.Behavior == program.Ask {
		rule.Behavior = program.Deny
	}
	if test := pattern.Test(); test != nil {
		rule.Entries = nil
		for _, host := range test.Hosts {
			rule.Entries = append(rule.Entries, program.Entry{Space: program.Domains, Path: host})
		}
		for _, dir := range test.Dirs {
			rule.Entries = append(rule.Entries, program.Entry{Space: program.Reads, Path: dir})
		}
	}
	return &rule
}

// setOf returns a set that holds just one pattern.
func (s *ruleSet) setOf(pattern *program.Rule) *ruleSet {
	const mostKept, cost = 256, 1000 // a set is large, even if it is nearly empty
	if s.alone[pattern] == nil {
		if len(s.alone) == mostKept {
			clear(s.alone)
		}
		s.steps.Take(cost)
		prog := &program.Program{Profile: s.Profile, Rules: []program.Rule{*asStrings(pattern)}}
		s.alone[pattern] = newRuleSet(prog, s.lower, s.steps, nil)
	}
	return s.alone[pattern]
}

// grantsSomething is false for a narrow run pattern that no command can fit.
func grantsSomething(pattern *program.Rule) bool {
	test := pattern.Test()
	isNarrowRun := pattern.Behavior == program.Allow && test != nil && test.Words != nil
	return !isNarrowRun || !match.All(test.Readings(), match.NeverNarrow)
}
