package commands

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// argument is a word, or the part of one that is an option's value.
type argument struct {
	at   int
	text string
}

// call is the state of reading one command's words against its row.
type call struct {
	words   []Word
	out     *Effect
	is      trait
	grammar *grammar

	marks    mark
	operands []int      // indexes of the words that are not options
	values   []argument // those of kind value
	dir      string
	// unlisted is true after an option that the row does not list. It might take a value,
	// so later words that look like options are read as options wherever they stand.
	unlisted bool
	// mayBeValue is the index of the word after the last such option, or 0.
	mayBeValue int
	// spills is true if a word that is not a file may split into words that are.
	spills  bool
	hasDest bool
	// selectsAny is true if a search selects files by something that a Filter cannot say.
	selectsAny bool
	suffix     string // the value of the option marked inPlace
}

func unknown(text string) bool { return strings.Contains(text, fact.Unknown) }

// mayBeOption reports whether a word that does not start with a dash could expand to one that does.
func mayBeOption(w Word) bool { return w.Splits || w.StartsUnknown() }

// scan sorts the words from start on into options and operands. It stops at an operand
// that begins another command, and returns its index, or else len(words).
func (c *call) scan(start int, subcommands bool) int {
	ended, mayGoOn := c.is&noOptions != 0, false
	for i := start; i < len(c.words); i++ {
		w := c.words[i]
		dashed := IsFlag(w)
		switch {
		case !ended && w.Text == "--":
			ended, mayGoOn = true, c.unlisted
		case !ended && dashed:
			i = c.option(i)
		case subcommands || c.runsNext(w):
			return i
		default:
			if c.grammar.risky && (!ended && mayBeOption(w) || mayGoOn && dashed && c.isUnsafe(w.Text)) {
				c.marks |= unsafe
			}
			c.operands = append(c.operands, i)
			ended = ended || c.is&inOrder != 0
		}
	}
	return len(c.words)
}

// runsNext reports whether the next operand, w, is the start of what a wrapper runs.
func (c *call) runsNext(w Word) bool {
	kinds, next := c.grammar.operands, len(c.operands)
	if c.is&assigns != 0 {
		next = 0 // assignments are not counted
	}
	if next >= len(kinds) || kinds[next] != command && kinds[next] != joined {
		return false
	}
	return c.is&assigns == 0 || w.Splits || strings.IndexByte(w.Text, '=') < 1 && w.Text != "-"
}

// isUnsafe reports whether a word, read as an option, could be one that is not read-only.
func (c *call) isUnsafe(word string) bool {
	name, _, _ := strings.Cut(word, "=")
	for _, o := range c.grammar.options {
		if o.marks&(unsafe|inPlace) == 0 && o.kind != write && o.kind != script {
			continue
		}
		if strings.HasPrefix(o.name, name) || len(o.name) == 2 && word[1] != '-' && strings.Contains(word, o.name[1:]) {
			return true
		}
	}
	return false
}

// option reads the option or cluster of options in words[i], and returns the index of the last word used.
func (c *call) option(i int) int {
	w := c.words[i]
	if w.Splits {
		c.unknownOption()
	}
	if w.Text[1] == '-' || c.is&singleDash != 0 {
		return c.longOption(i)
	}
	if c.is&counts != 0 && match.MadeOf(w.Text[1:2], digits) && !w.Glob && !unknown(w.Text) {
		return i
	}
	for j := 1; j < len(w.Text); j++ {
		o := c.grammar.short(w.Text[j])
		switch {
		case w.Text[j] == fact.Unknown[0] || w.Glob && strings.IndexByte("*?[", w.Text[j]) >= 0:
			c.unknownOption()
		case o == nil:
			c.unlistedOption(i, j+1 == len(w.Text))
		case o.kind == noValue:
			c.marks |= o.marks
		case c.is&fullNames != 0 && strings.HasPrefix(w.Text[j+1:], "="):
			return c.optionValue(o, i, w.Text[j+2:], true)
		default:
			return c.optionValue(o, i, w.Text[j+1:], j+1 < len(w.Text))
		}
	}
	return i
}

func (c *call) longOption(i int) int {
	name, attached, hasValue := strings.Cut(c.words[i].Text, "=")
	if unknown(name) || c.words[i].Glob && strings.ContainsAny(name, "*?[") {
		c.unknownOption()
		return i
	}
	o := c.grammar.long(name, c.is&(fullNames|singleDash) == 0)
	if o == nil && c.is&singleDash != 0 && len(name) > 2 && match.MadeOf(name[2:3], digits+"+-") { // -l64
		if short := c.grammar.short(name[1]); short != nil && short.kind == text {
			return c.optionValue(short, i, name[2:], true)
		}
	}
	switch {
	case o == nil:
		c.unlistedOption(i, !hasValue)
		return i
	case o.name != name && (c.is&closed != 0 || !hasValue && o.kind != noValue):
		// It may as well be the full name of an option that the row does not list.
		c.marks |= unsafe
	}
	if o.kind == noValue {
		c.marks |= o.marks
		return i
	}
	return c.optionValue(o, i, attached, hasValue)
}

func (c *call) optionValue(o *option, i int, attached string, hasValue bool) int {
	c.marks |= o.marks
	if o.marks&inPlace != 0 {
		c.suffix = attached
	}
	if hasValue {
		c.take(o.kind, argument{i, attached})
		return i
	}
	if o.attached {
		return i
	}
	last := i + 1
	if o.marks&pair != 0 {
		last++
	}
	if last >= len(c.words) {
		return len(c.words)
	}
	for _, w := range c.words[i+1 : last+1] {
		if w.Splits || w.Glob && mayBeOption(w) {
			c.unknownOption()
		}
		if c.unlisted && IsFlag(w) && c.isUnsafe(w.Text) {
			c.marks |= unsafe
		}
	}
	c.take(o.kind, argument{last, c.words[last].Text})
	c.spillGlob(o.kind, last)
	return last
}

func (c *call) unlistedOption(i int, endsWord bool) {
	c.unlisted = true
	if endsWord {
		c.mayBeValue = i + 1
	}
	if c.is&closed != 0 {
		c.marks |= unsafe
	}
}

// unknownOption notes a word that may turn out to be any options and operands.
func (c *call) unknownOption() {
	c.unlisted = true
	c.spills = true
	if c.grammar.risky {
		c.marks |= unsafe
	}
}

func (g *grammar) short(letter byte) *option {
	for i := range g.options {
		if name := g.options[i].name; len(name) == 2 && name[1] == letter {
			return &g.options[i]
		}
	}
	return nil
}

// long finds an option by its name or, failing that, by an abbreviation. Of several that
// an abbreviation fits, it picks one that is not harmless.
func (g *grammar) long(name string, abbreviated bool) *option {
	var found *option
	for i := range g.options {
		o := &g.options[i]
		if o.name == name {
			return o
		}
		if abbreviated && strings.HasPrefix(o.name, name) && (found == nil || o.marks&unsafe != 0 || o.kind == write) {
			found = o
		}
	}
	return found
}
