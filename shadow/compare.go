package shadow

import (
	"reflect"
	"slices"

	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
)

// comparison looks for a proof that the rules after a change are nowhere looser than those before.
type comparison struct{ before, after *ruleSet }

// Compare lists what stands in the way of a proof that the new rules are nowhere looser than
// the old, and of one that they are nowhere stricter. Both programs are of one profile.
func Compare(before, after *code.Program, lower fact.Lowerer) (looser, stricter []policy.Gap) {
	old, updated := newRuleSet(before, lower, nil), newRuleSet(after, lower, nil)
	return comparison{old, updated}.gaps(), comparison{updated, old}.gaps()
}

func (c comparison) gaps() []policy.Gap {
	return append(c.before.gaps(c.after, true, c.upheld), c.after.gaps(c.before, false, c.hadAlready)...)
}

// gaps checks each entry of the restricting rules, or of the allow rules.
func (s *ruleSet) gaps(other *ruleSet, restricting bool, check func(subject) answer) []policy.Gap {
	var gaps []policy.Gap
	kept := other.keeper(s)
	for rank := range s.Rules {
		rule := &s.Rules[rank]
		if restricting == (rule.Behavior == policy.Allow) || kept(rule) {
			continue
		}
		for i := range rule.Entries {
			if sub := s.subject(rank, i); !sub.namesServer() {
				if found := check(sub); !found.contained() {
					gaps = append(gaps, policy.Gap{Rule: rule, Entry: sub.Entry, Escape: found.escape})
				}
			}
		}
	}
	return gaps
}

// keeper returns a test for the rules of another set that this one holds unchanged.
// It spares most rules the search.
func (s *ruleSet) keeper(other *ruleSet) func(*policy.Rule) bool {
	type key struct {
		behavior policy.Behavior
		source   policy.Source
		text     string
	}
	held := make(map[key]*policy.Rule, len(s.Rules))
	for rank := range s.Rules {
		rule := &s.Rules[rank]
		held[key{rule.Behavior, rule.Source, rule.Text}] = rule
	}
	var orderMatters [policy.Behaviors][policy.Spaces]bool
	for behavior := range policy.Behaviors {
		for space := range policy.Spaces {
			mine, theirs := &s.paths[behavior][space][pattern.Relative], &other.paths[behavior][space][pattern.Relative]
			orderMatters[behavior][space] = len(mine.negations) > 0 && !slices.EqualFunc(mine.members, theirs.members,
				func(a, b pathMember) bool { return a.list == b.list && reflect.DeepEqual(a.Path, b.Path) })
		}
	}
	return func(rule *policy.Rule) bool {
		twin := held[key{rule.Behavior, rule.Source, rule.Text}]
		return twin != nil && twin.Dangerous == rule.Dangerous && slices.EqualFunc(twin.Entries, rule.Entries, func(a, b policy.Entry) bool {
			return a.Space == b.Space && slices.Equal(a.Glob, b.Glob) && !orderMatters[rule.Behavior][a.Space] &&
				(a.Path == nil || reflect.DeepEqual(a.Path, b.Path))
		})
	}
}

// upheld asks whether the new rules stop, as firmly, all that an old deny or ask entry did.
func (c comparison) upheld(sub subject) answer {
	found := answer{vacuous: true}
	if !sub.negated() {
		found = c.after.stopped(sub, sub.rule.Behavior, anyRank)
	}
	if found.vacuous {
		return answer{vacuous: c.after.doubts(sub)}
	}
	if found.contained() && !c.after.keepsParents(sub, found.by) {
		return answer{}
	}
	return found
}

// doubts reports whether the set forces an ask on uncertain calls wherever the subject does.
// Even a pattern that matches nothing has that effect.
func (s *ruleSet) doubts(sub subject) bool {
	return !s.Profile.Pipeline.DoubtForcesAsk || slices.ContainsFunc(s.Rules, func(rule policy.Rule) bool {
		return rule.Behavior <= sub.rule.Behavior && slices.ContainsFunc(rule.Entries, func(entry policy.Entry) bool {
			return entry.Space == sub.Space && (sub.negated() || !entry.Path.Negated)
		})
	})
}

// hadAlready asks whether a new allow entry approves nothing that the old rules did not.
func (c comparison) hadAlready(sub subject) answer {
	if sub.negated() {
		return answer{vacuous: true}
	}
	found := c.before.granted(sub, anyRank, true)
	switch {
	case found.contained():
		return found
	case c.after.needsNoRule(sub):
		return answer{vacuous: true}
	case sub.Space == policy.Edits && !c.after.staysInProject(policy.Edits):
		return found // it approves reads too, which no Edit deny stops
	}
	return firstProof(found, c.after.stopped(sub, policy.Ask, anyRank))
}

func firstProof(first, second answer) answer {
	if second.contained() {
		return second
	}
	return first
}

// needsNoRule reports whether all that an allow entry matches is approved without it.
func (s *ruleSet) needsNoRule(sub subject) bool {
	switch sub.Space {
	case policy.Agents:
		return true
	case policy.Reads:
		return s.staysInProject(policy.Reads)
	case policy.ToolNames:
		if !sub.Glob.Exact() {
			return false
		}
		set := s.lower(sub.Glob[0], "x")
		return set != nil && (set.Family == fact.AgentFamily ||
			set.Family == fact.OtherFamily && set.Atoms[0].Flags&(fact.ReadOnly|fact.Interactive) != 0)
	}
	return false
}

// staysInProject reports whether all the allow rules of a space lie in the project. Then
// they approve no read that needs it, not even through a link.
func (s *ruleSet) staysInProject(space policy.Space) bool {
	for anchor := range pattern.Anchors {
		if anchor != pattern.Project && anchor != pattern.Relative && len(s.paths[policy.Allow][space][anchor].members) > 0 {
			return false
		}
	}
	return true
}
