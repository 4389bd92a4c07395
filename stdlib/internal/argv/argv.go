// Package argv is the strict parser: it sorts a command's words into subcommands, options and operands, as the
// program's spec says that the program would.
//
// It never guesses silently. A word that the spec lacks is a gap, and a word that is computed leaves the reading open.
// Either way the words that it does know are still read, since they can only make a verdict stricter.
package argv

import (
	"slices"
	"strings"

	"github.com/permc/permc/stdlib/internal/spec"
)

// Manner picks one of the ways in which the same words could be read.
type Manner uint8

// The manners.
const (
	Usual  Manner = iota
	BSD           // as BSD's version does
	Greedy        // an option that the spec lacks takes the next word
)

// Reading is a command's words, sorted. It is reused, so that reading need not allocate.
type Reading struct {
	Words   []Word
	Program *spec.Program
	// Command is the last subcommand, and Path the main names that lead to it, from the program's on.
	Command *spec.Command
	Path    []string
	// Named are the indexes of the words that name subcommands.
	Named []int
	// Aliases are the actions of the aliases on the way.
	Aliases []*spec.Actions

	Options []Option
	// Operands and Assigns are indexes of words. If an operand begins another command, it is the last.
	Operands, Assigns []int
	// Dashes is the index of "--", or 0.
	Dashes int

	findings
	scanner
}

// findings say how far a Reading can be trusted.
type findings struct {
	// Gap is the index of the first word that the spec lacks, or 0.
	Gap int
	// Unread is the index of a subcommand that the spec lacks, or 0. The words from there on are not read.
	Unread int
	// Unlisted counts the options that the spec lacks, and that may have taken the next word.
	Unlisted int
	// Lost says that the subcommand may be another: Path could go on, or is wrong after the program.
	Lost bool
	// Open says that a computed word may be any option, and Globbed that the match of a glob may be.
	Open, Globbed bool
	// OfComputed is what computed words could add, and OfGlobs what the matches of globs could.
	OfComputed, OfGlobs spec.Prospect
	// Overflows says that there are more options, given or implied, than are compared.
	Overflows bool
	// Spills says that a word which is no operand may split into words that are.
	Spills bool
	// DiffersOnBSD says that the manner BSD would read the words in another way.
	DiffersOnBSD bool
}

// scanner is the state while words are read.
type scanner struct {
	table  *spec.Table
	manner Manner
	syntax spec.Syntax
	ended  bool // no more options follow
	// mayBeValue is the index of the word after the last unlisted option.
	mayBeValue int
	implied    int // how many options have been implied
}

// Read sorts the words of a command whose program has this name in the table.
func (r *Reading) Read(table *spec.Table, program *spec.Name, words []Word, manner Manner) {
	r.Words, r.Dashes = words, 0
	r.Path, r.Named, r.Aliases = r.Path[:0], r.Named[:0], r.Aliases[:0]
	r.Options, r.Operands, r.Assigns = r.Options[:0], r.Operands[:0], r.Assigns[:0]
	r.findings, r.scanner = findings{}, scanner{table: table, manner: manner}
	r.enter(program, "", 0)
	i := 1
	if r.syntax&spec.BareCluster != 0 && len(words) > 1 && !strings.HasPrefix(words[1].Text, "-") {
		i = r.cluster(1, 0) + 1
	}
	for ; i < len(words); i++ {
		i = r.word(i)
	}
}

// word reads the word at an index, and returns the index of the last word that it used.
func (r *Reading) word(at int) int {
	text := r.Words[at].Text
	takesOptions := !r.ended && r.syntax&spec.NoOptions == 0
	switch {
	case takesOptions && text == "--":
		r.ended, r.Dashes = r.syntax&spec.DashesEndNothing == 0, at
		return at
	case takesOptions && (spec.IsOption(text) || r.syntax&spec.PlusOptions != 0 && len(text) > 1 && text[0] == '+'):
		return r.option(at)
	case len(r.Operands) == 0 && r.Command.HasSubcommands():
		return r.subcommand(at)
	}
	return r.operand(at)
}

// enter goes on to a program or a subcommand, which is spelt so, because of the word at an index.
func (r *Reading) enter(name *spec.Name, spelling string, at int) {
	if name.Alias != nil {
		r.enterAlias(name.Alias, at)
		return
	}
	r.Command = name.Command()
	r.syntax = r.Command.Syntax
	if r.Command.Program != nil {
		r.Program = r.Command.Program
	}
	if r.manner == BSD && r.Command.BSD != nil {
		r.syntax = r.Command.BSD.Syntax
	}
	if name.Main != "" { // a pattern has none
		spelling = name.Main
	}
	r.Path = append(r.Path, spelling)
}

func (r *Reading) enterAlias(alias *spec.Alias, at int) {
	r.Path, r.Aliases = r.Path[:0], append(r.Aliases, &alias.Actions)
	r.enter(r.table.Program(alias.Words[0]), "", at)
	for _, word := range alias.Words[1:] {
		if spec.IsOption(word) {
			name, value, _ := strings.Cut(word, "=")
			r.Imply(spec.Implied{Option: name, Value: value}, at)
			continue
		}
		r.enter(r.Command.Subcommand(word), word, at)
	}
}

// subcommand reads a word that stands where a subcommand could.
func (r *Reading) subcommand(at int) int {
	word, command := r.Words[at], r.Command
	hasOperands := func() bool { return command.Default != "" || len(r.Slots().Slots) > 0 }
	isComputed := word.IsComputed() || word.Glob
	name := command.Subcommand(word.Text)
	switch {
	case name != nil && !isComputed && (!r.ended || !hasOperands()):
		if r.ended { // only some programs take a subcommand after "--"
			r.gap(at)
		}
		r.Lost = r.Lost || at == r.mayBeValue
		r.Named = append(r.Named, at)
		r.enter(name, word.Text, at)
		return at
	case hasOperands():
		mayBeSubcommand := isComputed && !r.ended && slices.ContainsFunc(command.Subcommands, func(name spec.Name) bool {
			return word.Glob || word.MayFit(word.Text, name.Name, name.Name)
		})
		if mayBeSubcommand {
			r.Lost, r.Open = true, true
		}
		if mayBeSubcommand || isComputed && !r.ended && len(command.Patterns) > 0 {
			r.Doubt(word, command.ProspectBelow)
		}
		if r.enterDefault(at) {
			return r.word(at)
		}
		return r.operand(at)
	case at == r.mayBeValue && !isComputed:
		return at
	}
	r.gap(at)
	r.Unread = at
	if isComputed {
		r.Lost, r.Open = true, true
		r.Doubt(word, command.ProspectBelow)
	}
	return len(r.Words)
}

// enterDefault goes on to the subcommand that is meant when none is named, if there is one.
func (r *Reading) enterDefault(at int) bool {
	name := r.Command.Default
	if name == "" {
		return false
	}
	r.enter(r.Command.Subcommand(name), name, at)
	return true
}

func (r *Reading) operand(at int) int {
	word := r.Words[at]
	if r.Command.Wraps && len(r.Operands) == 0 && r.isAssignment(word) {
		r.Assigns = append(r.Assigns, at)
		return at
	}
	r.Operands = append(r.Operands, at)
	if r.Command.Wraps && r.SlotOf(r.Slots(), len(r.Operands)-1).Kind.TakesRest() {
		if !r.ended && word.MayBeOption() { // the command may begin later
			r.Doubt(word, r.Command.Prospect)
		}
		return len(r.Words)
	}
	if r.ended || r.syntax&spec.NoOptions != 0 {
		return at
	}
	if word.MayBeOption() {
		r.mayBeAnyOption(word)
	}
	r.ended = r.syntax&spec.StopAtOperand != 0
	if bsd := r.Command.BSD; bsd != nil && bsd.Syntax != r.syntax && !r.DiffersOnBSD && len(r.Operands) == 1 {
		r.DiffersOnBSD = slices.ContainsFunc(r.Words[at:], func(w Word) bool { return spec.IsOption(w.Text) })
	}
	return at
}

// isAssignment also takes the "-" with which env empties the environment.
func (r *Reading) isAssignment(word Word) bool {
	slots := r.Slots().Slots
	looksSo := strings.IndexByte(word.Text, '=') > 0 && !word.Splits || word.Text == "-"
	return looksSo && len(slots) > 0 && slots[0].Kind == spec.Assignment
}

func (r *Reading) gap(at int) {
	if r.Gap == 0 && at > 0 {
		r.Gap = at
	}
}

func (r *Reading) mayBeAnyOption(word Word) {
	if word.IsComputed() {
		r.Open = true
	} else {
		r.Globbed = true
	}
	r.Doubt(word, r.prospect())
}

// prospect returns what any words could add at this place. Before the operands, they could choose the subcommand.
func (r *Reading) prospect() spec.Prospect {
	if len(r.Operands) == 0 && r.Command.HasSubcommands() {
		return r.Command.ProspectBelow
	}
	return r.Command.Prospect
}

// Doubt records what a word that is computed, or a glob, could add.
func (r *Reading) Doubt(word Word, prospect spec.Prospect) {
	if word.IsComputed() {
		r.OfComputed |= prospect
	} else {
		r.OfGlobs |= prospect
	}
}
