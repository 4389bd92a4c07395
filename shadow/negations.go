package shadow

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// idleNegation reports a negation that frees no path: all that it names is still matched,
// or no rule that it can narrow ends where it does.
func (s *ruleSet) idleNegation(rank int) program.Finding {
	sub := s.named(rank)
	behavior := sub.rule.Behavior
	tables := []table{{behavior, sub.Space}}
	if behavior != program.Allow {
		tables = s.restricting(sub.Space, behavior)
	}
	members := s.paths[behavior][sub.Space][match.Relative].members
	idle := program.Finding{Rule: int32(rank), Kind: program.IdleNegation}
	switch {
	case behavior == program.Allow && s.pathIn(sub, s.inSettings, tables...).contained(),
		behavior != program.Allow && s.stopped(sub, behavior, s.inSettings).contained():
		idle.Obstacles = s.obstacles(sub, tables...)
	case s.narrowsAny(sub.term[0], members):
		return program.Finding{}
	default:
		idle.Obstacles = s.meantFor(sub, members)
	}
	return idle
}

// inSettings leaves out the rules of rules files, which have no negations.
func (s *ruleSet) inSettings(rank int32) bool { return !s.Rules[rank].InRulesFile }

// named returns the paths that a negation names, as a subject.
func (s *ruleSet) named(rank int) subject {
	rule := &s.Rules[rank]
	plain := *rule.Entries[0].Path
	plain.Negated = false
	entry := program.Entry{Space: rule.Entries[0].Space, Path: &plain}
	member := newPathMember(s.spelled(&plain, rule.Behavior), int32(rank), rule.Source)
	return subject{&entry, rule, term{member}}
}

// narrowsAny reports whether a negation may take back a match of some member. Only false is certain.
func (s *ruleSet) narrowsAny(negation *pathMember, members []*pathMember) bool {
	// The rule that is meant is most often close by.
	before, _ := slices.BinarySearchFunc(members, negation.rank, byRank)
	for _, member := range slices.Backward(members[:before]) {
		if !s.steps.Take(1) {
			return true
		}
		if !member.Negated && negation.reachesBack(member) && mayMeet(member.outline, negation.outline, s.steps) {
			return true
		}
	}
	return false
}

// meantFor guesses at the rules that an idle negation was written for. The members are those of its own table.
func (s *ruleSet) meantFor(sub subject, members []*pathMember) []program.Obstacle {
	otherSpace := program.Reads
	if sub.Space == program.Reads {
		otherSpace = program.Edits
	}
	for _, space := range []program.Space{sub.Space, otherSpace} {
		for _, behavior := range []program.Behavior{sub.rule.Behavior, program.Deny, program.Ask} {
			if found := s.obstacles(sub, table{behavior, space}); found != nil {
				return found
			}
		}
	}
	negation := sub.term[0]
	for _, member := range slices.Backward(members) {
		if member.rank < negation.rank || !s.steps.Take(1) {
			break
		}
		isInList := member.list == negation.list && s.inSettings(member.rank)
		if !member.Negated && isInList && mayMeet(member.outline, negation.outline, s.steps) {
			return []program.Obstacle{{Rule: member.rank, Kind: program.Narrowable}}
		}
	}
	return nil
}

// exceptionObstacles returns what would need a negation for a shadowed allow rule to decide, given the
// rules that shadow it.
func (s *ruleSet) exceptionObstacles(rank int, by []int32) []program.Obstacle {
	rule := &s.Rules[rank]
	space := rule.Entries[0].Space
	if rule.Behavior != program.Allow || space != program.Reads && space != program.Edits {
		return nil
	}
	if rule.InRulesFile || !match.All(by, s.inSettings) {
		return nil
	}
	return s.obstacles(s.subject(rank, 0), s.restricting(space, program.Ask)...)
}

// obstacles returns the rules of some tables that cover a sample of the subject.
func (s *ruleSet) obstacles(sub subject, tables ...table) []program.Obstacle {
	named := s.termFor(sub, tables[0].behavior)
	sample, _ := named.witness(s.steps)
	var found []program.Obstacle
	for cover := range covering(s.unionsFor(sub, tables), sample, s.inSettings, s.steps) {
		found = append(found, program.Obstacle{Rule: cover[0].rank, Kind: s.obstacleKind(cover, named, sample)})
	}
	return found
}

func (s *ruleSet) obstacleKind(cover, named term, sample string) program.ObstacleKind {
	parent, _ := path.Split(strings.TrimSuffix(sample, "/"))
	switch {
	case s.Rules[cover[0].rank].Entries[0].Path == nil:
		return program.WholeTool
	case named.covers(cover[0].Sample(fillers[1], ""), s.steps):
		return program.Contrary
	case cover[0].list == noList:
		return program.Anchored
	case parent != "" && cover.covers(parent, s.steps):
		return program.WholeDirectory
	}
	return program.Narrowable
}
