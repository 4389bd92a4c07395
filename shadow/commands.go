package shadow

import (
	"cmp"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// stoppedTest is stopped for the commands that a run, effect or host pattern matches.
func (s *ruleSet) stoppedTest(sub subject, loosest program.Behavior, usable filter) answer {
	shells := agent.Shells
	if sub.rule.Behavior == program.Allow {
		shells = []string{agent.Bash}
	}
	wholeShells := each(shells, func(shell string) answer {
		return inAny(program.Deny, loosest, func(behavior program.Behavior) answer {
			return s.wholeTool(shell, behavior, usable)
		})
	})
	if wholeShells.contained() {
		return wholeShells
	}
	return s.testIn(sub.rule, program.Deny, loosest, usable)
}

// grantedTest is granted for a run or effect pattern.
func (s *ruleSet) grantedTest(sub subject, usable filter) answer {
	return s.testIn(sub.rule, program.Allow, program.Allow, usable)
}

// testIn looks for rules of a range of behaviors that contain a rule's head, or else one of its whens.
func (s *ruleSet) testIn(rule *program.Rule, strictest, loosest program.Behavior, usable filter) answer {
	var failure answer
	p := partsOf(rule)
	for _, inner := range p.required() {
		var found answer
		switch test := inner.Test(); {
		case test == nil:
		case test.Words != nil:
			found = each(test.Readings(), func(reading *fact.Pattern) answer {
				inBehavior := func(of program.Behavior) answer { return s.readingIn(rule, inner, reading, of, usable) }
				return firstProof(answer{reading: reading}, inAny(strictest, loosest, inBehavior))
			})
		case test.Effects != 0:
			found = s.effectsIn(inner, strictest, loosest, usable)
		case test.Hosts != nil && strictest != program.Allow:
			found = s.hostsIn(inner, loosest, usable)
		}
		if found.contained() {
			return found
		}
		failure.reading = cmp.Or(failure.reading, found.reading)
	}
	return failure
}

// each joins the proofs for all the items, or returns the first failure.
func each[T any](items []T, prove func(T) answer) answer {
	var by []int32
	for _, item := range items {
		found := prove(item)
		if !found.contained() {
			return found
		}
		by = append(by, found.by...)
	}
	return answer{by: by, trivial: len(by) == 0}
}

// inAny returns the first proof by the rules of one behavior.
func inAny(strictest, loosest program.Behavior, prove func(program.Behavior) answer) answer {
	for behavior := strictest; behavior <= loosest; behavior++ {
		if found := prove(behavior); found.contained() {
			return found
		}
	}
	return answer{}
}

func byRule(rank int32) answer {
	if rank == match.None {
		return answer{}
	}
	return answer{by: []int32{rank}}
}

// readingIn looks for a rule of one behavior that contains a reading of one of the owner's patterns.
func (s *ruleSet) readingIn(
	owner *program.Rule, inner pattern, reading *fact.Pattern, of program.Behavior, usable filter,
) answer {
	if inner.isNarrow() && match.NeverNarrow(reading) {
		return answer{trivial: true}
	}
	rank := s.first(of, lookupFor(reading, owner), func(cover rankedReading) bool {
		rule := &s.Rules[cover.rank]
		if rule.Test() == nil && !inner.isNarrow() {
			return false // a Bash rule leaves out PowerShell's commands
		}
		return usable(cover.rank) && s.includes(partsOf(rule).head, cover.Pattern, inner, reading)
	})
	if rank == match.None && inner.isNarrow() && of != program.Allow {
		return s.unknownInText(reading, of, usable)
	}
	return byRule(rank)
}

// unknownInText looks for Bash rules that stop what a reading grants of a program without a spec: its first words.
func (s *ruleSet) unknownInText(reading *fact.Pattern, of program.Behavior, usable filter) answer {
	if reading.IsKnown || strings.Contains(reading.Words[0], fact.Star) {
		return answer{}
	}
	words := strings.Join(reading.Words, " ")
	return each([]string{words, words + " " + fact.Star}, func(text string) answer {
		return s.globIn(match.NewGlob(strings.Split(text, fact.Star)...), usable, table{of, program.Commands})
	})
}

func (s *ruleSet) effectsIn(inner pattern, strictest, loosest program.Behavior, usable filter) answer {
	var by []int32
	left := inner.Test().Effects
	for _, rank := range s.tests().effects {
		cover := &s.Rules[rank]
		effects := cover.Test().Effects
		switch {
		case !s.steps.Take(2):
			return answer{}
		case cover.Behavior < strictest || cover.Behavior > loosest || left&effects == 0:
		case cover.Behavior == program.Allow && left&^effects != 0: // a command needs one rule for all of its effects
		case cover.Behavior != program.Allow && inner.isNarrow() && hasConditions(cover): // it may meet another command
		case usable(rank):
			left, by = left&^effects, append(by, rank)
		}
		if left == 0 {
			return answer{by: by}
		}
	}
	return answer{}
}

func (s *ruleSet) hostsIn(inner pattern, loosest program.Behavior, usable filter) answer {
	isOnCommands := func(rank int32) bool { return s.Rules[rank].Test() != nil && usable(rank) }
	return each(inner.Test().Hosts, func(host *match.Path) answer {
		rule := &program.Rule{Behavior: program.Deny, Entries: []program.Entry{{Space: program.Domains, Path: host}}}
		return s.pathIn(s.subjectOf(rule, 0, 0), isOnCommands, s.restricting(program.Domains, loosest)...)
	})
}
