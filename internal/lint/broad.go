package lint

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// riskOfBroad is riskOf for a rule that picks commands by run or effect patterns.
// Such a rule lets in no guarded effect that it does not name, so the risk is in naming one for commands that it
// does not spell out.
func (p *pass) riskOfBroad(r *rule) risk {
	var runs []*fact.Pattern
	var outright fact.Effects
	isPlaced := false
	for pattern := range r.Patterns() {
		switch test := pattern.Test(); {
		case pattern.Behavior != program.Allow || pattern.Parts() == 0:
		case test == nil:
			return risk{} // a rule string spells the commands out
		case test.Words != nil && (runs == nil || len(test.Words) > len(runs[0].Words)):
			runs = test.Readings()
		case test.Hosts != nil:
			isPlaced = true
		default:
			outright |= test.Effects & fact.Guarded
		}
	}
	const narrow = "name the subcommands or scripts that you need"
	isOpen := runs == nil || slices.ContainsFunc(runs, isAnyProgram)
	switch {
	case isOpen && outright != 0 && (!isPlaced || outright&fact.Unbounded != 0):
		const fix = "add a when that names the commands"
		return risk{"this rule allows any command that " + outright.Worst().Harm(), fix}
	case slices.ContainsFunc(runs, isAnyProgram):
		return risk{"this rule allows every program that permc has no spec for, and so any code", "name the programs"}
	}
	for _, reading := range runs {
		if effect := p.openEffect(reading, outright); effect != 0 {
			return risk{"this rule allows every `" + wordsOf(reading) + "` that " + effect.Harm(), narrow}
		}
	}
	return risk{}
}

func isAnyProgram(reading *fact.Pattern) bool { return path.Base(reading.Words[0]) == fact.Star }

func wordsOf(reading *fact.Pattern) string {
	return strings.ReplaceAll(strings.Join(reading.Words, " "), fact.Star, "*")
}

// openEffect returns the worst effect that a reading allows while it leaves open what is run, installed or lost.
func (p *pass) openEffect(reading *fact.Pattern, outright fact.Effects) fact.Effects {
	isStar := func(operand fact.Operand) bool { return operand.Text == fact.Star }
	isOpen := len(reading.Operands) == 0 && reading.Runs == nil || slices.ContainsFunc(reading.Operands, isStar)
	if len(reading.Path) == 1 && len(reading.Options) == 0 && isOpen && reading.IsKnown && outright != 0 {
		return outright.Worst()
	}
	named := (outright | reading.Effects) & fact.Unbounded
	if named == 0 && reading.IsKnown {
		return 0
	}
	start, _, _ := strings.Cut(strings.Join(reading.Words, " ")+" ", fact.Star)
	switch {
	case p.guard.Vocabulary.RunsAnything([]string{start, ""}, false):
		return cmp.Or(named.Worst(), fact.Executes)
	case isOpen && p.guard.Vocabulary.Survey(reading.Path).TakesOperands:
		return named.Worst()
	}
	return 0
}
