package program

import (
	"iter"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// Clause is a when or an except line of a rule.
type Clause struct {
	// Rule holds its pattern and its place. The behavior is Allow if it is matched narrowly, and else Deny.
	Rule
	Except bool
	// Inherited marks an except that was written under a use line.
	Inherited bool
	// Modes is set, in place of entries, for a mode pattern.
	Modes Mode
}

func (c *Clause) String() string {
	if c.Except {
		return "except " + c.Text
	}
	return "when " + c.Text
}

// Example is a matches or a misses line.
type Example struct {
	Text         string
	Line, Column int
	Matches      bool
}

// CommandTest is a run, effect, host or in pattern. It has the field of its kind.
type CommandTest struct {
	// Words has the choices for each word, with fact.Star for a wildcard.
	Words   [][]string
	Effects fact.Effects
	Hosts   []*match.Path
	Dirs    []*match.Path

	// Programs and Readings follow from Words and the specs. The first has the main name of each program,
	// or just fact.Star. The second works out the patterns, once, since a hook needs few of them.
	Programs []string
	Readings func() []*fact.Pattern
}

// The limits of a run pattern: its words, and the ways to choose among their alternatives.
const (
	MaxWords   = 64
	MaxChoices = 4096
)

// IsWellFormed reports whether the test is of exactly one kind, and within the limits. It may be nil.
func (t *CommandTest) IsWellFormed() bool {
	if t == nil || len(t.Words) > MaxWords || t.Choices() > MaxChoices || t.Choices() == 0 {
		return false
	}
	kinds := []bool{t.Words != nil, t.Effects != 0, t.Hosts != nil, t.Dirs != nil}
	return len(slices.DeleteFunc(kinds, func(isSet bool) bool { return !isSet })) == 1
}

// Choices counts the ways to choose among the alternatives of the words, up to just over MaxChoices.
func (t *CommandTest) Choices() int {
	count := 1
	for _, choices := range t.Words {
		count = min(count*len(choices), MaxChoices+1)
	}
	return count
}

// IsFor reports whether a run pattern may match a program, which is given by its main name.
func (t *CommandTest) IsFor(program string) bool {
	return slices.Contains(t.Programs, program) || slices.Contains(t.Programs, fact.Star)
}

// NamedEffects returns the effects that the pattern names: outright, or because its words have them.
func (t *CommandTest) NamedEffects() fact.Effects {
	effects := t.Effects
	if t.Words != nil {
		for _, reading := range t.Readings() {
			effects |= reading.Effects
		}
	}
	return effects
}

// NamedEffects returns the effects that the head and the whens of the rule name.
func (r *Rule) NamedEffects() fact.Effects {
	if r.Test() == nil {
		return r.NamedByWhens()
	}
	return r.NamedByWhens() | r.Test().NamedEffects()
}

// Test returns the rule's run, effect, host or in pattern, or nil if it is a rule string.
func (r *Rule) Test() *CommandTest {
	if len(r.Entries) == 0 {
		return nil
	}
	return r.Entries[0].Test
}

// IsPlain reports whether the rule matches just what its globs and paths do, as all rules of settings do.
func (r *Rule) IsPlain() bool { return len(r.Clauses) == 0 && r.Test() == nil }

// IsOnReads reports whether the rule is about paths that are read.
func (r *Rule) IsOnReads() bool { return len(r.Entries) > 0 && r.Entries[0].Space == Reads }

// IsAboutCommands reports whether the rule needs the Invocation of each command.
func (r *Rule) IsAboutCommands() bool {
	for pattern := range r.Patterns() {
		if !r.IsPlain() && pattern.Parts()&fact.Command != 0 {
			return true
		}
	}
	return false
}

// Parts returns the kinds of atom that the rule's pattern picks among the parts of a call.
// It is 0 for a pattern on a whole call: a tool's name, or a parameter.
func (r *Rule) Parts() (kinds fact.Kind) {
	for _, entry := range r.Entries {
		if entry.Space == ToolNames {
			return 0
		}
		kinds |= entry.Space.Kinds()
	}
	return kinds &^ (fact.Param | fact.Line)
}

// Patterns yields the rule, and then each of its clauses as a rule.
func (r *Rule) Patterns() iter.Seq[*Rule] {
	return func(yield func(*Rule) bool) {
		if !yield(r) {
			return
		}
		for i := range r.Clauses {
			if !yield(&r.Clauses[i].Rule) {
				return
			}
		}
	}
}

// NamesDir reports whether a when clause says where a command may run.
func (r *Rule) NamesDir() bool {
	return slices.ContainsFunc(r.Clauses, func(clause Clause) bool {
		return !clause.Except && clause.Test() != nil && len(clause.Test().Dirs) > 0
	})
}

// NamedByWhens returns the effects that the rule's when clauses name.
func (r *Rule) NamedByWhens() (effects fact.Effects) {
	for i := range r.Clauses {
		if clause := &r.Clauses[i]; !clause.Except && clause.Test() != nil {
			effects |= clause.Test().NamedEffects()
		}
	}
	return effects
}

// Modes returns the modes that the rule's clauses leave it to apply in.
func (r *Rule) Modes() Mode {
	modes := AllModes
	for i := range r.Clauses {
		switch clause := &r.Clauses[i]; {
		case clause.Except:
			modes &^= clause.Modes
		case clause.Modes != 0:
			modes &= clause.Modes
		}
	}
	return modes
}

// JoinClauses writes the clauses one to a line.
func JoinClauses(clauses []Clause) string {
	lines := make([]string, len(clauses))
	for i := range clauses {
		lines[i] = clauses[i].String()
	}
	return strings.Join(lines, "\n")
}

// PackPrefix starts the File of a pack's rules. The pack's name follows.
const PackPrefix = "pack:"

// InPack reports whether the rule is written in a built-in pack.
func (r *Rule) InPack() bool {
	return strings.HasPrefix(r.File, PackPrefix) && !strings.Contains(r.File, ".")
}
