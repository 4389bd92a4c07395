package shadow

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// comparison looks for a proof that the rules after a change are nowhere looser than those before.
type comparison struct {
	before, after *ruleSet
	work          *budget
}

// Compare lists what stands in the way of a proof that the new rules are nowhere looser than
// the old, and of one that they are nowhere stricter. Both programs are of one profile.
func Compare(before, after *program.Program, lower fact.Lowerer) (looser, stricter []program.Gap) {
	work := &budget{reserve: reserveSteps}
	old, updated := newRuleSet(before, lower, &work.steps, nil), newRuleSet(after, lower, &work.steps, nil)
	return comparison{old, updated, work}.gaps(), comparison{updated, old, work}.gaps()
}

func (c comparison) gaps() []program.Gap {
	restrictions := c.gapsOf(c.before, c.after, true, c.upheld)
	grants := c.gapsOf(c.after, c.before, false, c.alreadyGranted)
	return append(restrictions, grants...)
}

// mostUnfinished is how many gaps are listed for searches that ran out of steps. One is
// enough to prevent a proof, and the caller tries many calls for each.
const mostUnfinished = 16

// gapsOf checks each entry of the restricting rules, or of the allow rules, within the budget.
func (c comparison) gapsOf(s, other *ruleSet, restricting bool, check func(subject) answer) []program.Gap {
	var gaps []program.Gap
	kept := other.keeps(s)
	unfinished := 0
	for rank := range s.Rules {
		rule := &s.Rules[rank]
		if restricting == (rule.Behavior == program.Allow) || kept(rank) {
			continue
		}
		for i := range rule.Entries {
			c.work.begin(rule)
			found := answer{trivial: true}
			if sub := s.subject(rank, i); !sub.namesServer() {
				found = check(sub)
			}
			if !c.work.end() {
				found = answer{}
				unfinished++
				if unfinished > mostUnfinished {
					continue
				}
			}
			if !found.contained() {
				gap := program.Gap{Rule: rule, Entry: &rule.Entries[i], Escape: found.escape, Reading: found.reading}
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

// upheld asks whether the new rules stop, as firmly, all that an old deny or ask entry did.
func (c comparison) upheld(sub subject) answer {
	found := answer{trivial: true}
	if !sub.negated() {
		found = c.after.stopped(sub, sub.rule.Behavior, anyRank)
	}
	if found.trivial {
		return answer{trivial: c.after.asksIfUncertain(sub)}
	}
	if found.contained() && !c.after.keepsParents(sub, found.by) {
		return answer{}
	}
	return found
}

// asksIfUncertain reports whether the set forces an ask on uncertain calls wherever the subject does.
// Even a pattern that matches nothing has that effect.
func (s *ruleSet) asksIfUncertain(sub subject) bool {
	if !s.Profile.Pipeline.UncertaintyForcesAsk {
		return true
	}
	asks := func(member *pathMember) bool {
		return (sub.negated() || !member.Negated) && sub.rule.Modes()&^s.Rules[member.rank].Modes() == 0
	}
	for behavior := range sub.rule.Behavior + 1 {
		for anchor := range match.Anchors {
			if slices.ContainsFunc(s.paths[behavior][sub.Space][anchor].members, asks) {
				return true
			}
		}
	}
	return false
}

// alreadyGranted asks whether a new allow entry approves nothing that the old rules did not.
func (c comparison) alreadyGranted(sub subject) answer {
	if sub.negated() {
		return answer{trivial: true}
	}
	found := c.before.granted(sub, anyRank, true)
	switch {
	case found.contained():
		return found
	case c.after.needsNoRule(sub):
		return answer{trivial: true}
	case sub.Space == program.Edits && !c.after.staysInProject(program.Edits):
		return found // it approves reads too, which no Edit deny stops
	}
	return firstProof(found, c.after.stopped(sub, program.Ask, anyRank))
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
	case program.Agents:
		return true
	case program.Reads:
		return s.staysInProject(program.Reads)
	case program.ToolNames:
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
func (s *ruleSet) staysInProject(space program.Space) bool {
	for anchor := range match.Anchors {
		inProject := anchor == match.Project || anchor == match.Relative
		if !inProject && len(s.paths[program.Allow][space][anchor].members) > 0 {
			return false
		}
	}
	return true
}
