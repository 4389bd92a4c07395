package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// call is the state of applying a spec to one reading of a command.
type call struct {
	argv.Reading
	tally
	// names are what rules compare the operands by, besides their text.
	names []name
	// executing are the places of the options that make the command run code.
	executing []int
	// spilled are the globs whose further matches become operands.
	spilled []argv.Value
	// roots are where a search starts.
	roots  []Operand
	treats []spec.Treat
	// operandDirs are where operands start, from each option that changes that on.
	operandDirs []argv.Value
	// surveyor is kept here so that a survey need not allocate.
	surveyor spec.Survey
}

// tally is what the actions and the kinds of the words have added up to.
type tally struct {
	out   *Effect
	table *spec.Table
	input Input
	slots *spec.Operands

	// Actions add and lift effects. Those of a kind or an analyser are certain, and no action lifts them.
	added, lifted, certain fact.Effects
	marks                  spec.Mark
	inputKind              spec.Kind
	// unsure says that computed text could have a form, or meet a condition, that does more.
	unsure bool
	// wraps says that an operand, or an option's value, begins another command.
	wraps bool
	// rest is that command, or one that runs elsewhere.
	rest []Word
	// runsRest says that it is run here, as it stands. What a later spec adds does not change that.
	runsRest bool
	// feeds says that it hands words to the commands that it runs, and isOpaque that allow rules must not skip it.
	feeds, isOpaque bool
	// operand is the number of the operand being taken, or -1.
	operand int
	// firstOperand and lastOperand enclose the paths in out.Operands that come from operands.
	firstOperand, lastOperand int
	forms, taken              int // how many forms have been tried, and options applied
	surveys                   int // how many doubts have been looked into
	filesOnly                 bool
}

type name struct {
	operand int
	text    string
}

func (c *call) describe(from source, manner argv.Manner, out *Effect) {
	c.Read(from.table, from.program, from.words, manner)
	c.tally = tally{out: out, table: from.table, input: from.input, operand: -1}
	c.names, c.spilled, c.roots, c.operandDirs = c.names[:0], c.spilled[:0], c.roots[:0], c.operandDirs[:0]
	c.executing, out.Known = c.executing[:0], true
	if c.Gap > 0 {
		c.distrust(c.Words[c.Gap].Text)
	}
	own := &c.Command.Actions
	help := c.requestForHelp()
	for _, actions := range c.Aliases {
		c.apply(actions, argv.Value{At: -1})
	}
	if help == nil {
		c.applyOwn(own)
	}
	c.takeOptions()
	c.slots = c.Slots()
	if help == nil {
		c.takeOperands()
		c.weighOperands()
		c.applyWhens()
		c.deepen()
		c.analyse()
		c.takeInput()
	} else {
		c.apply(help, argv.Value{At: -1})
		c.marks |= spec.ReadOnly
	}
	if c.Overflows {
		c.distrust("its options")
	}
	c.conclude(own)
	c.findPlain()
}

// requestForHelp returns the actions of an option that asks for help, if it is the only word after the subcommand.
func (c *call) requestForHelp() *spec.Actions {
	last := len(c.Words) - 1
	if len(c.Options) == 0 || len(c.Operands) > 0 || c.Gap > 0 {
		return nil
	}
	option := &c.Options[len(c.Options)-1]
	followsName := last == 1 || len(c.Named) > 0 && c.Named[len(c.Named)-1] == last-1
	isAlone := followsName && option.At == last && !slices.ContainsFunc(c.Options, func(other argv.Option) bool {
		return other.At == last && other.Main != option.Main
	})
	if isAlone && !option.Negated && option.Usage.Actions.Marks&spec.Help != 0 {
		return &option.Usage.Actions
	}
	return nil
}

// applyOwn applies the command's own line, but for the effects and read-only, which conclude weighs.
func (c *call) applyOwn(own *spec.Actions) {
	added, marks := c.added, c.marks
	c.apply(own, argv.Value{At: -1})
	c.imply(own, -1)
	c.added = added
	c.marks = marks | c.marks&^spec.ReadOnly
}

// apply adds actions to the tally. The value is the word that {} stands for in them.
func (c *call) apply(actions *spec.Actions, value argv.Value) {
	c.added |= actions.Adds
	c.lifted |= actions.Lifts
	c.marks |= actions.Marks
	if actions.Input != spec.None {
		c.inputKind = actions.Input
	}
	if actions.Prints != spec.Unstated && c.out.Prints != spec.PrintsAnything {
		c.out.Prints = actions.Prints
	}
	for _, also := range actions.Also {
		word := argv.Value{At: -1, Text: also.Text}
		if before, after, found := strings.Cut(also.Text, "{}"); found {
			word = argv.Value{At: value.At, Text: before + value.Text + after}
		}
		c.take(also.Kind, word)
	}
}

// imply adds the options that a form, a condition or the command implies.
// Package argv has done so for those that options imply.
func (c *call) imply(actions *spec.Actions, at int) {
	for _, implied := range actions.Implies {
		if implied.Value != "" || !c.Has(implied.Option) {
			c.Imply(implied, at)
		}
	}
}

// takeOptions applies the options that have not been applied yet.
func (c *call) takeOptions() {
	if c.taken < len(c.Options) {
		c.findTreats()
	}
	for ; c.taken < len(c.Options); c.taken++ {
		// The effect is set aside, to see whether this option has it too.
		added, certain := c.added, c.certain
		c.added, c.certain = added&^fact.Executes, certain&^fact.Executes
		c.takeOption(c.Options[c.taken])
		if (c.added|c.certain)&fact.Executes != 0 {
			c.executing = append(c.executing, c.taken)
		}
		c.added, c.certain = c.added|added, c.certain|certain
	}
}

func (c *call) takeOption(option argv.Option) {
	if option.Negated {
		return
	}
	if actions := &option.Usage.Actions; actions.Marks&spec.Help == 0 {
		c.apply(actions, option.Values[0])
	}
	for i, value := range option.Values[:option.Count] {
		c.takeValue(&option, c.kindOf(&option, i), value)
	}
}

// findTreats gathers the kinds that conditions give to the values of options.
func (c *call) findTreats() {
	c.treats = c.treats[:0]
	for i := range c.Command.Whens {
		when := &c.Command.Whens[i]
		if len(when.Actions.Treats) == 0 {
			continue
		}
		if holds, _ := c.Holds(when); holds {
			c.treats = append(c.treats, when.Actions.Treats...)
		}
	}
}

// kindOf returns the kind of an option's nth value.
func (c *call) kindOf(option *argv.Option, n int) spec.Kind {
	for _, treat := range slices.Backward(c.treats) {
		if treat.Option == option.Main {
			return treat.Kind
		}
	}
	return max(spec.Text, option.Usage.Values[n])
}

func (c *call) applyWhens() {
	first := argv.Value{At: -1}
	if len(c.Operands) > 0 {
		first = c.operandValue(0)
	}
	for i := range c.Command.Whens {
		when := &c.Command.Whens[i]
		holds, unsure := c.Holds(when)
		if unsure {
			c.unsure = true
			c.mayHold(when)
		}
		if holds {
			c.apply(&when.Actions, first)
			c.imply(&when.Actions, -1)
			c.takeOptions()
		}
	}
}

// distrust records that the command is only partly understood, because of some text.
func (c *call) distrust(text string) {
	c.marks |= spec.Unknown
	if c.out.Gap == "" {
		c.out.Gap = text
	}
}
