// Package spec reads the files that say what programs do, and holds what they say. docs/specs.md gives the format.
//
// Parse turns one file into commands, with every name in it resolved and checked, and NewTable indexes the commands of
// many files. The built-in specs are written out as an image, which costs nothing at start-up. Nothing may change
// what a table holds.
package spec

import (
	"sort"
	"strings"

	"github.com/permc/permc/internal/match"
)

// Program is what the commands of one file share.
type Program struct {
	// Checked says that the spec was checked against a real program, which Source then names.
	Checked bool
	Source  string

	// names are those of the file's programs, with blanks between them.
	names string
	// The spec's own kinds start at FirstOwnKind. Those in an image come first.
	storedKinds []reference
	kinds       []OwnKind
	// guarded has a line for each example with a guarded effect, and a NUL between its words.
	guarded string
}

// Guarded returns the words of the examples that have a guarded effect.
func (p *Program) Guarded() [][]string {
	var examples [][]string
	for line := range strings.Lines(p.guarded) {
		examples = append(examples, strings.Split(strings.TrimSuffix(line, "\n"), "\x00"))
	}
	return examples
}

// Command is a program, or one of its subcommands.
type Command struct {
	// Program is set in the command that stands for a whole program.
	Program  *Program
	Actions  Actions
	Syntax   Syntax
	Operands Operands
	Whens    []When
	Analyser Analyser
	// BSD is set if BSD's version reads words in another way.
	BSD *Variant

	// Subcommands are sorted by name, and Patterns are in the order of the file.
	Subcommands, Patterns []Name
	// Default names the subcommand that takes the words which this command does not know.
	Default string

	// Risky says that some option or operand takes away read-only, so an unknown word might.
	Risky bool
	// Wraps says that an operand can begin another command.
	Wraps bool
	// Prospect is what any options and operands could add. ProspectBelow also holds what any subcommand could do.
	Prospect, ProspectBelow Prospect

	// The lists of options are in one of these. Many commands are given no option, so an image keeps them apart.
	options []*Options
	stored  reference
	// sharedLists is how many of the last lists its subcommands get too.
	sharedLists int
}

// Options returns the lists to search, in order: the command's own, its sets', and those that it and its parents share.
func (c *Command) Options() []*Options {
	if c.stored.image == nil {
		return c.options
	}
	return *decoded(c.stored.image.optionLists, c.stored, (*codec).optionLists)
}

// Variant is how another maker's version of a command differs.
type Variant struct {
	Syntax  Syntax
	Options *Options
}

// Name is a word that leads to a command.
type Name struct {
	Name string
	// Main is the first of the command's names, which rules are compared by. A pattern has none.
	Main string
	Glob match.Glob
	// Alias is set in place of a command.
	Alias *Alias

	// Runners, for a program, lists the subcommands at or below which an operand or the input can be code.
	// It is AllRunners if that holds without one. With it, most rules are judged without decoding a command.
	Runners match.List

	// Earlier, for a program, is the table with the spec that its own adds to, if it adds to one.
	Earlier *Table

	// The command is in one of these.
	command *Command
	stored  reference
}

// AllRunners stands for every subcommand, and for none.
const AllRunners = "*"

// Command returns what the name leads to, or nil for an alias.
func (n *Name) Command() *Command {
	if n.stored.image == nil {
		return n.command
	}
	return decoded(n.stored.image.commands, n.stored, (*codec).command)
}

// Alias is the command that a name stands for.
type Alias struct {
	// Words start with the program, and may end in options.
	Words   []string
	Actions Actions
}

// Subcommand returns the name that a word fits, or nil.
func (c *Command) Subcommand(word string) *Name {
	names := c.Subcommands
	at := sort.Search(len(names), func(i int) bool { return names[i].Name >= word })
	if at < len(names) && names[at].Name == word {
		return &names[at]
	}
	for i := range c.Patterns {
		if c.Patterns[i].Glob.Match(word) {
			return &c.Patterns[i]
		}
	}
	return nil
}

// HasSubcommands reports whether a word after the command could be a subcommand.
func (c *Command) HasSubcommands() bool { return len(c.Subcommands)+len(c.Patterns) > 0 }

// Option returns the option with exactly this spelling, or nil.
func (c *Command) Option(spelling string) *Option {
	for _, list := range c.Options() {
		if option := list.Find(spelling); option != nil {
			return option
		}
	}
	return nil
}

// Options is a list of options.
type Options struct {
	// Spellings are sorted by name.
	Spellings []Option
	// Prefixes are the options that end in a star, without it. The longest comes first.
	Prefixes []Option
}

// Number is the name of the option that is a dash and digits.
const Number = "-NUMBER"

// AnyOther is the prefix that stands for every long option which is not listed.
const AnyOther = "--"

// Option is one spelling of an option.
type Option struct {
	Name string
	// Main is the spelling that stands for all of them: the first long one.
	Main  string
	Usage *Usage
}

// Usage is what the spellings of an option share.
type Usage struct {
	// Values are the kinds of its values. A flag has None.
	Values [2]Kind
	// Optional says that the value may be left out, so it is never the next word.
	Optional bool
	Actions  Actions
}

// From returns the spellings that do not sort before a name.
func (o *Options) From(name string) []Option {
	return o.Spellings[sort.Search(len(o.Spellings), func(i int) bool { return o.Spellings[i].Name >= name }):]
}

// Find returns the option with exactly this spelling, or nil.
func (o *Options) Find(spelling string) *Option {
	if rest := o.From(spelling); len(rest) > 0 && rest[0].Name == spelling {
		return &rest[0]
	}
	return nil
}

// Operands says what the words that are not options are.
type Operands struct {
	Slots []Slot
	// AfterDashes, if there are any, take the words after "--".
	AfterDashes []Slot
}

// Slot is one place in a list of operands.
type Slot struct {
	Kind    Kind
	Repeats bool
	// Default is what the command works on if no word fills the slot.
	Default string
}

// When is a list of actions that apply if all its conditions hold.
type When struct {
	Conditions []Condition
	Actions    Actions
}

// Condition tests options if it names some, else "--" if Dashes is set, and else the operands.
type Condition struct {
	Not bool
	// Options are main spellings, of which one must be given.
	Options []string
	Dashes  bool
	// Operands is how many there must be at least.
	Operands int
	// Globs, if there are any, must fit the options' values or the first operand.
	Globs []match.Glob
}

// Syntax says how options are written, where that differs from getopt.
type Syntax uint16

// The differences, in the order of syntaxNames.
const (
	Abbreviations Syntax = 1 << iota
	Negations
	Booleans
	ShortEquals
	SingleDash
	EitherDash
	StopAtOperand
	DetachedValues
	BareCluster
	PlusOptions
	NoOptions
	DashesEndNothing
)

var syntaxNames = [...]string{
	"abbreviations", "negations", "booleans", "short-equals", "single-dash", "either-dash", "stop-at-operand",
	"detached-values", "bare-cluster", "plus-options", "no-options", "dashes-end-nothing",
}

// Analyser names Go code that reads a whole command.
type Analyser string

var analysers = [...]Analyser{
	"sed", "find", "grep", "rg", "fd", "git-diff", "git-grep", "git-paths", "xargs", "ps", "test", "su", "trap",
}

// RunsOperands reports whether the analyser finds code among operands that the spec calls text.
func (a Analyser) RunsOperands() bool { return a == "trap" || a == "su" }

// IsOption reports whether a word is a dash and more.
func IsOption(word string) bool { return len(word) > 1 && strings.HasPrefix(word, "-") }
