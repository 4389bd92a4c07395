package commands

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// This file works out what computed words and globs could add to a command. Literal words never get far in it.

// survey returns what some parts of the spec could add. After many such questions, that is all that the command could.
func (c *call) survey(add func(*spec.Survey)) spec.Prospect {
	const mostSurveys = 256
	c.surveys++
	if c.surveys > mostSurveys {
		return c.Command.Prospect
	}
	c.surveyor = spec.Survey{Program: c.Program, Command: c.Command}
	add(&c.surveyor)
	return c.surveyor.Total
}

// mayHaveForm notes that a computed word could turn out to have a form.
func (c *call) mayHaveForm(form *spec.Form) {
	c.Open = c.Open || len(form.Actions.Implies) > 0
	c.unsure = c.unsure || form.Actions.Harms()
	for _, kind := range form.Kinds {
		c.unsure = c.unsure || kind.Harms()
	}
	// After a separator in the unknown text, any name could follow: "feature/$X" may be feature/a:main.
	isName := func(kind spec.Kind) bool { return kind == spec.Named }
	if len(form.Kinds) > 1 && c.Program.MayBe(form.Kinds[len(form.Kinds)-1], isName, nil) {
		c.addName(fact.Unknown)
	}
	c.OfComputed |= c.survey(func(survey *spec.Survey) { survey.Form(form) })
}

// mayHaveKind notes that computed text could hold any word of a kind.
func (c *call) mayHaveKind(kind spec.Kind) {
	c.OfComputed |= c.survey(func(survey *spec.Survey) { survey.Kind(kind) })
}

// doubtIf notes, on a condition, that a word could hold anything that the analyser knows.
func (c *call) doubtIf(condition bool, word Word) {
	if condition {
		c.unsure = true
		c.Doubt(word, c.Command.Analyser.Prospect())
	}
}

// mayHold notes that computed text decides whether a condition holds.
func (c *call) mayHold(when *spec.When) {
	c.OfComputed |= c.survey(func(survey *spec.Survey) { c.surveyWhen(survey, when) })
}

// surveyWhen adds what a condition does, and the kinds that it would replace.
func (c *call) surveyWhen(survey *spec.Survey, when *spec.When) {
	survey.Actions(&when.Actions)
	if when.Actions.Operands != nil {
		survey.Operands(&c.Command.Operands)
	}
	for _, treat := range when.Actions.Treats {
		if option := c.Command.Option(treat.Option); option != nil {
			survey.Kind(option.Usage.Values[0])
		}
	}
}

// mayShift notes that a word could be several operands or none. If it moves others, they get other kinds.
func (c *call) mayShift(word Word, movesOthers bool) {
	prospect := c.survey(func(survey *spec.Survey) {
		if movesOthers {
			survey.Operands(c.slots)
		}
		for i := range c.Command.Whens {
			when := &c.Command.Whens[i]
			if c.dependsOnCount(when) {
				c.surveyWhen(survey, when)
			}
		}
	})
	c.Doubt(word, prospect)
}

// dependsOnCount reports whether the number of operands decides a condition, as the options leave it open.
func (c *call) dependsOnCount(when *spec.When) bool {
	depends := false
	for i, condition := range when.Conditions {
		if condition.Options == nil && !condition.Dashes {
			depends = depends || condition.Globs == nil
			continue
		}
		holds, unsure := c.Holds(&spec.When{Conditions: when.Conditions[i : i+1]})
		if !holds && !unsure {
			return false
		}
	}
	return depends
}

// weighOperands notes the words that could change how many operands there are.
func (c *call) weighOperands() {
	var weighed [2][2]bool // each sort of word once: by whether it is computed, and whether it moves others
	for n, at := range c.Operands {
		word := c.Words[at]
		if !word.Splits && !word.Varies && !word.Glob {
			continue
		}
		slot := c.SlotOf(c.slots, n)
		movesOthers := !slot.Repeats
		done := &weighed[bit(word.IsComputed())][bit(movesOthers)]
		if !*done && !slot.Kind.TakesRest() {
			*done = true
			c.mayShift(word, movesOthers)
		}
	}
	spills := func(option argv.Option) bool { return c.WordOf(option.Values[0]).Varies }
	if c.Spills && slices.ContainsFunc(c.Options, spills) {
		c.mayShift(Word{Text: fact.Unknown}, true)
	}
}

func bit(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// concludeDoubts says what the words that are not literal could add to the effects.
func (c *call) concludeDoubts(own *spec.Actions) {
	out := c.out
	if c.Globbed { // a match could take back an option that lifts an effect
		c.OfGlobs |= spec.Prospect(own.Adds | c.added)
	}
	has := out.Effects
	if has&(fact.Publishes|fact.Destroys) != 0 {
		has |= fact.Inspects
	}
	out.MayAdd = c.OfComputed.Effects() &^ has
	out.MayNameHost = c.OfComputed&spec.MayReach != 0
	out.Diverted = out.Diverted || c.marks&spec.Diverts != 0
	doubts := (c.OfComputed&^spec.MayReach | c.OfGlobs) &^ spec.Prospect(has)
	out.Settled = out.Understood && out.Uncertain == "" && doubts == 0
}
