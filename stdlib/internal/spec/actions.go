package spec

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// Actions is what a command, an option, a form or a condition does. docs/specs.md describes each.
type Actions struct {
	Adds, Lifts fact.Effects
	Marks       Mark
	Prints      Shape
	Input       Kind
	// Details is never nil. Few actions have any, and the others share one, which keeps a decoded spec small.
	*Details
}

var noDetails = &Details{}

// Details are the actions that name something.
type Details struct {
	// Implies are options that hold too. Under the mark Means, they replace the one that is given.
	Implies []Implied
	// Name is what rules compare a word of this form by.
	Name     string
	Also     []Also
	Operands *Operands
	Treats   []Treat
}

func (d *Details) isEmpty() bool {
	return d.Implies == nil && d.Name == "" && d.Also == nil && d.Operands == nil && d.Treats == nil
}

// Implied is an option that the line does not spell.
type Implied struct{ Option, Value string }

// Also is a word that the line does not hold. In it, {} stands for the word that has the action.
type Also struct {
	Kind Kind
	Text string
}

// Treat gives the value of an option, named by its main spelling, another kind.
type Treat struct {
	Option string
	Kind   Kind
}

// Mark is an action that is one word.
type Mark uint32

// The marks, in the order of markNames.
const (
	ReadOnly Mark = 1 << iota
	NotReadOnly
	Help
	Unknown
	Uncertain
	Recursive
	FollowsLinks
	SkipsHidden
	SkipsIgnored
	IncludesHidden
	IncludesIgnored
	Links
	AcceptEdits
	Transparent
	ExactOnly
	ConfinesReads
	ConfinesWrites
	ObeysRepository
	Diverts
	Means
)

var markNames = [...]string{
	"read-only", "not read-only", "help", "unknown", "uncertain", "recursive", "follows-links", "skips-hidden",
	"skips-ignored", "includes-hidden", "includes-ignored", "links", "accept-edits", "transparent", "exact-only",
	"confines-reads", "confines-writes", "obeys-repository", "diverts",
}

// Shape is what is known of a command's output.
type Shape uint8

// The shapes, in the order of shapeNames.
const (
	Unstated Shape = iota
	PrintsWord
	PrintsPaths
	PrintsInput
	PrintsOperands
	PrintsNewDirectory
	PrintsNewFile
	PrintsRepository
	PrintsAnything
)

var shapeNames = [...]string{
	"", "word", "paths", "input", "operands", "new-directory", "new-file", "repository", "anything",
}

// DryRun are the effects that a dry run does not have.
const DryRun = fact.Changes | fact.Installs | fact.Publishes | fact.Destroys

// DryRunOption is the usual name of a dry run. A spec may make it read-only, in place of lifting effects.
const DryRunOption = "--dry-run"

// Harms reports whether the actions can take away read-only.
func (a *Actions) Harms() bool {
	if a.Marks&Help != 0 {
		return false // the rest applies to a request for help alone
	}
	harms := func(slot Slot) bool { return slot.Kind.Harms() }
	changesWords := a.Operands != nil && slices.ContainsFunc(a.Operands.Slots, harms)
	addsWord := slices.ContainsFunc(a.Also, func(also Also) bool { return also.Kind.Harms() })
	retypes := slices.ContainsFunc(a.Treats, func(treat Treat) bool { return treat.Kind.Harms() })
	marked := a.Marks&(NotReadOnly|Unknown|Uncertain) != 0
	return a.Adds != 0 || a.Input != None || marked || changesWords || addsWord || retypes
}

// Harms reports whether a word of a built-in kind can take away read-only.
func (k Kind) Harms() bool { return k.IsWritten() || k.IsCode() || k >= JQ && k <= GraphQL }

// place says what a list of actions belongs to, since some make sense in one place only.
type place uint8

const (
	onCommand place = iota
	onOption
	onForm
	onWhen
)

// actions reads the text after a line's colon.
func (p *parser) actions(text string, where place) Actions {
	actions := Actions{Details: &Details{}}
	if text == "" {
		return actions
	}
	for action := range strings.SplitSeq(text, ", ") {
		p.action(strings.Fields(action), where, &actions)
	}
	if len(actions.Implies)+len(actions.Also) > mostDetails {
		p.fail("a line can imply or add %d options and words", mostDetails)
	}
	if where == onForm && (actions.Lifts != 0 || actions.Marks&(ReadOnly|Help) != 0) {
		p.fail("a form cannot lift an effect: use a 'when' line")
	}
	if where != onWhen && (actions.Operands != nil || actions.Treats != nil) {
		p.fail("'operands' and 'treats' are actions of a 'when' line only")
	}
	return actions
}

func (p *parser) action(words []string, where place, actions *Actions) {
	whole := strings.Join(words, " ")
	if at := slices.Index(markNames[:], whole); at >= 0 {
		actions.Marks |= 1 << at
		return
	}
	verb, object, _ := strings.Cut(whole, " ")
	switch {
	case fact.EffectNamed(whole) != 0:
		actions.Adds |= fact.EffectNamed(whole)
	case whole == "dry-run":
		actions.Lifts |= DryRun
	case verb == "not" && fact.EffectNamed(object) != 0:
		actions.Lifts |= fact.EffectNamed(object)
	case verb == "prints" && slices.Index(shapeNames[:], object) > 0:
		actions.Prints = Shape(slices.Index(shapeNames[:], object))
	case verb == "input" && match.List("script,code,sql,remote-command").Has(object):
		actions.Input = p.kind(object)
	case verb == "means" && where == onForm && len(words) == 2:
		actions.Name = object
	case verb == "means" && where == onOption && object != "":
		actions.Marks |= Means
		actions.Implies = append(actions.Implies, implied(words[1:])...)
	case verb == "implies" && object != "":
		actions.Implies = append(actions.Implies, implied(words[1:])...)
	case verb == "operands":
		operands := p.operands(words[1:])
		actions.Operands = &operands
	case verb == "also" && len(words) == 3:
		actions.Also = append(actions.Also, Also{p.wordKind(words[1]), words[2]})
	case verb == "treats" && len(words) == 4 && words[2] == "as":
		actions.Treats = append(actions.Treats, Treat{words[1], p.wordKind(words[3])})
	default:
		p.fail("%q is no action here", whole)
	}
}

func implied(words []string) []Implied {
	var options []Implied
	for _, word := range words {
		name, value, _ := strings.Cut(word, "=")
		options = append(options, Implied{name, value})
	}
	return options
}
