package fact

import (
	"strings"
)

// Meaning is a command as its program reads it, whatever the order and the spelling of its words.
// The words of a rule have one too, which is then a pattern.
type Meaning struct {
	// Words are the command's own, and Unread is the index of the first that no spec has read, or 0.
	Words  []string
	Unread int
	// IsKnown says that the program has a spec. Dir is what stands before its name, with a final slash.
	IsKnown bool
	Dir     string
	// Path is the program and its subcommands, each by its main name.
	Path    []string
	Options []Option
	// Operands has one entry for each text that an operand can be compared by.
	Operands []Operand
	// Count is how many operands there are, and Own how many come before the words of a command that is run.
	Count, Own int
	// Inner is the command that this one runs.
	Inner *Meaning

	// Exact says of a pattern that no further option or operand may be there.
	Exact bool
	// Shifted says that an option which the spec lacks may have taken one of the operands for its value.
	Shifted bool
	// Open says that a computed word may be any option, and Splits that it may be any operands.
	Open, Splits bool
	// Spills says that a word which is no operand may split into some.
	Spills bool
	// Lost says that the subcommand may be another than Path gives.
	Lost bool
}

// Option is an option by its main spelling.
type Option struct {
	Name, Value       string
	HasValue, Negated bool
	// Executes says that the option itself makes the command run code.
	Executes bool
	// Implied says that it follows from the other words together, and so is not a further option.
	Implied bool
}

// Operand is an operand's text, or a name that the program reads in it, such as a refspec's destination.
type Operand struct {
	Text     string
	Position int
	// Repeats says that it is one of several of a kind. InOrder says that those go to code which may tell them apart.
	Repeats, InOrder bool
	// Kind is a number that is the same for the operands which the program reads alike.
	Kind uint8
	// IsPath says that it names a file, and ForShell that a shell on another machine may read it again.
	IsPath, ForShell bool
	// IsName says that Text is a name that the program reads in the word.
	IsName bool
	// Varies says that the word may become none or many, and Splits that those may be anything.
	Varies, Splits bool
}

// Spelt spells the command with its options first, each by its main spelling.
func (m *Meaning) Spelt() []string {
	words := append([]string{}, m.Path...)
	for _, option := range m.Options {
		switch {
		case option.Negated:
			words = append(words, option.Name+"=false")
		case option.HasValue && strings.HasPrefix(option.Name, "--"):
			words = append(words, option.Name+"="+option.Value)
		case option.HasValue:
			words = append(words, option.Name, option.Value)
		default:
			words = append(words, option.Name)
		}
	}
	for i, operand := range m.Operands {
		if m.Inner != nil && m.Inner.IsKnown && m.Own < m.Count && operand.Position == m.Own {
			return append(words, m.Inner.Spelt()...)
		}
		if i == 0 || operand.Position != m.Operands[i-1].Position {
			words = append(words, operand.Text)
		}
	}
	return words
}

// NewMeaning returns an empty Meaning that lives until the set is reset.
func (s *Set) NewMeaning() *Meaning {
	m := s.meanings.next()
	*m = Meaning{Words: m.Words[:0], Path: m.Path[:0], Options: m.Options[:0], Operands: m.Operands[:0]}
	return m
}
