package shadow

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Unreachable lists, by rank, the rules that stricter ones always beat, and those that add
// nothing to others of their behavior. All of the second sort can be removed together.
// It also lists, as kinds of their own, the negations that free no path, the rules that their own excepts
// swallow, and those for which its budget was not enough.
func Unreachable(prog *program.Program, lower fact.Lowerer) []program.Finding {
	isFixed := fixedRules(prog.Rules)
	repeats := repeated(prog.Rules, isFixed)
	work := &budget{reserve: reserveSteps}
	s := newRuleSet(prog, lower, &work.steps, repeats)
	removed := make([]bool, len(prog.Rules))
	var findings []program.Finding
	// From the last, so that of two equal rules the earlier stays.
	for rank := len(prog.Rules) - 1; rank >= 0; rank-- {
		if isFixed(&prog.Rules[rank]) {
			continue
		}
		if first := repeats[rank]; first != nil {
			findings = append(findings, program.Finding{Rule: int32(rank), Kind: program.Duplicate, By: first})
			continue
		}
		work.begin(&prog.Rules[rank])
		finding := s.judge(rank, removed)
		if !work.end() {
			finding = program.Finding{Rule: int32(rank), Kind: program.Unchecked}
		}
		removed[rank] = finding.Kind == program.Duplicate || finding.Kind == program.Redundant
		if finding.Kind != "" {
			findings = append(findings, finding)
		}
	}
	slices.Reverse(findings)
	return findings
}

// fixedRules returns a test for the rules that are not judged, since no one could remove them alone: those of packs,
// and those of a file that is used in several ways.
func fixedRules(rules []program.Rule) func(*program.Rule) bool {
	type place struct {
		file string
		line int
	}
	uses := map[place]int{}
	for rank := range rules {
		if rule := &rules[rank]; rule.InRulesFile {
			uses[place{rule.File, rule.Line}]++
		}
	}
	return func(rule *program.Rule) bool {
		return rule.InRulesFile && (rule.InPack() || uses[place{rule.File, rule.Line}] > 1)
	}
}

// judge returns what there is to say of a rule: a finding without a kind if it is of use.
func (s *ruleSet) judge(rank int, removed []bool) program.Finding {
	if s.Rules[rank].Modes() == 0 {
		return program.Finding{} // any rule would seem to cover it
	}
	if s.isSwallowed(&s.Rules[rank]) {
		return program.Finding{Rule: int32(rank), Kind: program.Swallowed}
	}
	if isNegation(&s.Rules[rank]) {
		return s.idleNegation(rank)
	}
	kinds := [...]program.FindingKind{program.Deny: program.ByDeny, program.Ask: program.ByAsk}
	for loosest := range s.Rules[rank].Behavior {
		by := s.everyEntry(rank, func(sub subject) answer { return s.stopped(sub, loosest, anyRank) })
		if by != nil {
			obstacles := s.exceptionObstacles(rank, by)
			return program.Finding{Rule: int32(rank), Kind: kinds[loosest], By: by, Obstacles: obstacles}
		}
	}
	return s.redundant(rank, removed)
}

func isNegation(rule *program.Rule) bool {
	return len(rule.Entries) > 0 && rule.Entries[0].Path != nil && rule.Entries[0].Path.Negated
}

// repeated maps each rule that repeats the text of another in its list to the first.
// After a negation a repeat can match anew, so it is left to the full comparison.
func repeated(rules []program.Rule, isFixed func(*program.Rule) bool) map[int][]int32 {
	type key struct {
		behavior            program.Behavior
		source              program.Source
		file, text, clauses string
	}
	firsts, repeats := make(map[key]int32, len(rules)), map[int][]int32{}
	lastNegation := int32(-1)
	for rank := range rules {
		rule := &rules[rank]
		k := key{rule.Behavior, rule.Source, rule.File, rule.Text, rule.ClauseText}
		switch first, seen := firsts[k]; {
		case len(rule.Entries) == 0 || isFixed(rule):
		case isNegation(rule):
			lastNegation = int32(rank)
		case seen && (first > lastNegation || rule.Entries[0].Path == nil):
			repeats[rank] = []int32{first}
		default:
			firsts[k] = int32(rank)
		}
	}
	return repeats
}

// everyEntry returns the rules that contain all the entries of one, or nil.
func (s *ruleSet) everyEntry(rank int, contains func(subject) answer) []int32 {
	var by []int32
	for i := range s.Rules[rank].Entries {
		sub := s.subject(rank, i)
		if sub.namesServer() {
			continue
		}
		found := contains(sub)
		if !found.contained() {
			return nil
		}
		by = append(by, found.by...)
	}
	slices.Sort(by)
	return slices.Compact(by)
}

func (s *ruleSet) redundant(rank int, removed []bool) program.Finding {
	rule := &s.Rules[rank]
	by := s.everyEntry(rank, func(sub subject) answer {
		usable := func(other int32) bool {
			cover := &s.Rules[other]
			// That a Read deny stops writes too is no reason to drop the Edit deny beside it.
			otherTool := sub.Space == program.Edits && cover.Entries[0].Space != program.Edits
			stays := int(other) != rank && !removed[other]
			// The first rule that matches gives its reason, so a narrower one can be there for its advice.
			advises := rule.Message != "" && rule.Message != cover.Message && int(other) > rank
			return stays && cover.Behavior == rule.Behavior && !otherTool && !advises && standsIn(cover, rule)
		}
		if rule.Behavior == program.Allow {
			return s.granted(sub, usable, false)
		}
		if found := s.stopped(sub, rule.Behavior, usable); s.keepsParents(sub, found.by) {
			return found
		}
		return answer{}
	})
	if by == nil {
		return program.Finding{}
	}
	if len(by) == 1 && s.meansTheSame(int(by[0]), rank) {
		return program.Finding{Rule: int32(rank), Kind: program.Duplicate, By: by}
	}
	return program.Finding{Rule: int32(rank), Kind: program.Redundant, By: by}
}

// meansTheSame reports whether a rule matches all that its cover does.
func (s *ruleSet) meansTheSame(cover, rank int) bool {
	outer, rule := &s.Rules[cover], &s.Rules[rank]
	if outer.IsPlain() && rule.IsPlain() {
		return slices.EqualFunc(outer.Entries, rule.Entries, sameEntry)
	}
	return cover < rank && s.clausesFit(rule, outer) && s.within(partsOf(outer).head, partsOf(rule).head)
}

// standsIn reports whether a cover is in force wherever a rule is. One person's rule does
// not stand in for the team's, nor one project's for the user's, nor a passing one for a saved one.
// Nor does a rules file stand in for settings, which Claude Code needs when it runs without the hook.
func standsIn(cover, rule *program.Rule) bool {
	if cover.InRulesFile && !rule.InRulesFile {
		return false
	}
	switch cover.Source {
	case rule.Source:
		return cover.File == rule.File || rule.InRulesFile
	case program.PolicySettings:
		return true
	case program.ProjectSettings, program.UserSettings:
		return rule.Source == program.LocalSettings || rule.File == ""
	}
	return cover.File != "" && rule.File == ""
}
