package shadow

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// testIndex finds the rules whose run or effect pattern may contain another, without a look at the rest.
type testIndex struct {
	// runs finds places in readings, by behavior. It also has what the rule strings of literal words mean.
	runs     [program.Behaviors]match.Patterns
	readings []rankedReading
	// effects are the ranks of the effect rules.
	effects []int32
}

type rankedReading struct {
	*fact.Pattern
	rank int32
}

func indexTests(rules []program.Rule, repeats map[int][]int32) *testIndex {
	index := &testIndex{}
	for rank := range rules {
		rule := &rules[rank]
		var readings []*fact.Pattern
		switch test := rule.Test(); {
		case repeats[rank] != nil:
		case test == nil && rule.Meaning() != nil:
			readings = []*fact.Pattern{{Meaning: *rule.Meaning()}}
		case test != nil && test.Words != nil:
			readings = test.Readings()
		case test != nil && test.Effects != 0:
			index.effects = append(index.effects, int32(rank))
		}
		for _, reading := range readings {
			keyed := fact.Pattern{Meaning: reading.Meaning, Plain: append(looseWords(reading), hostKeys(rule)...)}
			index.runs[rule.Behavior].Add(&keyed, int32(len(index.readings)))
			index.readings = append(index.readings, rankedReading{reading, int32(rank)})
		}
	}
	return index
}

// looseWords returns the words of a reading that match.Patterns would not find it by, or not look it up by.
func looseWords(reading *fact.Pattern) []string {
	words := slices.Clone(reading.Plain)
	for _, option := range reading.Spelt {
		name, _, _ := strings.Cut(option, "=")
		words = append(words, name)
		if name != option {
			words = append(words, option)
		}
	}
	if reading.Runs != nil {
		words = append(append(words, reading.Runs.Path...), looseWords(reading.Runs)...)
	}
	return words
}

// hostKeys returns a word for each when with one host, which tells apart the rules of a long list for one program.
func hostKeys(rule *program.Rule) (keys []string) {
	for i := range rule.Clauses {
		clause := &rule.Clauses[i]
		if test := clause.Test(); test != nil && len(test.Hosts) == 1 && !clause.Except {
			head, _ := test.Hosts[0].Split()
			keys = append(keys, head+"/"+fact.Star)
		}
	}
	return keys
}

// lookupFor returns a command that has all the words by which a cover of a reading of a rule is indexed.
func lookupFor(reading *fact.Pattern, rule *program.Rule) *fact.Meaning {
	command := reading.Meaning
	command.Words, command.Unread = slices.Concat([]string{""}, looseWords(reading), reading.Words), 1
	for pattern := range rule.Patterns() {
		if test := pattern.Test(); test != nil && test.Hosts != nil {
			command.Words = append(command.Words, "/"+strings.Join(test.Hosts[0].Segments, "/")+"/")
		}
	}
	return &command
}

// first returns the least rank of a behavior's readings that may fit a command and that pass a test, or match.None.
func (s *ruleSet) first(of program.Behavior, command *fact.Meaning, passes func(rankedReading) bool) int32 {
	x, steps := s.tests(), s.steps
	id := x.runs[of].Least(command, match.Fits, func(_ *fact.Pattern, id int32) bool {
		return !steps.Take(2) || passes(x.readings[id])
	})
	if id == match.None || steps.Spent() {
		return match.None
	}
	return x.readings[id].rank
}
