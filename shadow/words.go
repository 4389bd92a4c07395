package shadow

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// stoppedWords looks for a run or effect rule that stops all the commands of an allow entry, by its first words.
func (s *ruleSet) stoppedWords(sub subject, loosest program.Behavior, usable filter) answer {
	isOpen := !sub.Glob.Exact()
	if sub.rule.Behavior != program.Allow || sub.Space != program.Commands || !s.restrictsByTests {
		return answer{}
	}
	start := sub.Glob[0]
	if isOpen {
		start = start[:max(strings.LastIndexByte(start, ' '), 0)]
	}
	entry := program.Entry{Space: program.Commands, Glob: match.Glob{start}}
	lines := []string{entry.Line(true, "")}
	if isOpen {
		lines = append(lines, lines[0]+" $ARGS") // a further word can pick another subcommand
	}
	isBare := func(rank int32) bool {
		return s.Rules[rank].Test() != nil && !hasConditions(&s.Rules[rank]) && usable(rank)
	}
	return each(lines, func(line string) answer {
		set := s.lower(agent.Bash, line)
		if set == nil {
			return answer{}
		}
		at := slices.IndexFunc(set.Atoms, func(atom fact.Atom) bool { return atom.Meaning != nil })
		if at < 0 {
			return answer{}
		}
		found := s.commandIn(set.Atoms[at].Meaning, isOpen, loosest, isBare)
		// Further words can lift an effect, and what a removal destroys depends on the disk.
		if found.contained() || isOpen || set.Kinds&fact.Write != 0 {
			return found
		}
		return s.effectIn(set.Atoms[at].Invocation.Effects, loosest, isBare)
	})
}

// commandIn looks for a run rule that a command fits, and if it is open, still fits with any further words.
func (s *ruleSet) commandIn(command *fact.Meaning, isOpen bool, loosest program.Behavior, usable filter) answer {
	lookup := lookupFor(&fact.Pattern{Meaning: *command}, &program.Rule{})
	return inAny(program.Deny, loosest, func(of program.Behavior) answer {
		return byRule(s.first(of, lookup, func(cover rankedReading) bool {
			fits := match.Wide(cover.Pattern, command) == match.Fits
			return fits && (!isOpen || lasts(cover.Pattern)) && usable(cover.rank)
		}))
	})
}

// lasts reports whether no further word can undo the fit of a reading, as --no-force does for --force.
func lasts(reading *fact.Pattern) bool {
	return len(reading.Options) == 0 && len(reading.Operands) == 0 && reading.Runs == nil &&
		(!reading.IsKnown || len(reading.Plain)+len(reading.Spelt) == 0)
}

func (s *ruleSet) effectIn(effects fact.Effects, loosest program.Behavior, usable filter) answer {
	for _, rank := range s.tests().effects {
		cover := &s.Rules[rank]
		if s.steps.Take(2) && cover.Behavior <= loosest && cover.Test().Effects&effects != 0 && usable(rank) {
			return byRule(rank)
		}
	}
	return answer{}
}
