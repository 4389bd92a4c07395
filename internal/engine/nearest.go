package engine

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// nearest returns the allow rule that shares the longest start with the atom, if that is a whole word or name.
func (e *Engine) nearest(set *fact.Set, atom *fact.Atom) *program.Rule {
	text := atom.Text
	if spellings := set.Spellings(atom); len(spellings) > 0 && atom.Kind != fact.Command {
		text = spellings[0].Text
	}
	var spaces []program.Space
	for _, lookup := range program.Lookups(set.Family, program.Allow, &e.Program.Profile.Pipeline) {
		if lookup.Kinds&atom.Kind != 0 {
			spaces = append(spaces, lookup.Space)
		}
	}
	var nearest *program.Rule
	best := 0
	for rank := range e.Program.Rules {
		rule := &e.Program.Rules[rank]
		for _, entry := range rule.Entries {
			if rule.Behavior != program.Allow || !slices.Contains(spaces, entry.Space) {
				continue
			}
			if shared := e.closeness(&entry, text); shared > best {
				nearest, best = rule, shared
			}
		}
	}
	return nearest
}

// closeness is how many bytes an entry and a text start with alike, or 0 if that is too few to tell.
func (e *Engine) closeness(entry *program.Entry, text string) int {
	var start string
	var enough int
	switch {
	case entry.Test != nil:
		return closenessOfWords(entry.Test.Words, text)
	case entry.Space == program.Domains:
		start, enough = "/"+strings.Join(entry.Path.Segments, "/"), nthIndex(text, "/", 3)
	case entry.Space.HoldsPaths():
		if dirs := e.Binding.Anchors[entry.Path.Anchor]; len(dirs) > 0 {
			start = dirs[0]
		}
		enough = nthIndex(text, "/", strings.Count(start, "/")+2)
		start += "/" + strings.Join(entry.Path.Segments, "/")
	case entry.Space == program.ToolNames:
		start, enough = entry.Glob[0], nthIndex(text, "__", 2)
	default:
		start, enough = entry.Glob[0], nthIndex(text, " ", 1)
	}
	start, text = match.Fold(start), match.Fold(text)
	shared := 0
	for shared < min(len(start), len(text)) && start[shared] == text[shared] {
		shared++
	}
	if shared < enough {
		return 0
	}
	return shared
}

// closenessOfWords is closeness for a run pattern: the size of the first words of a command that are among its choices.
func closenessOfWords(choices [][]string, text string) (shared int) {
	for i, word := range strings.Fields(text) {
		fits := func(wanted string) bool { return match.Like(wanted, word) }
		if i == len(choices) || !slices.ContainsFunc(choices[i], fits) {
			break
		}
		shared += len(word) + 1
	}
	return shared
}

// nthIndex returns where the nth separator starts, or the length of the text.
func nthIndex(text, separator string, n int) int {
	parts := strings.SplitN(text, separator, n+1)
	if len(parts) <= n {
		return len(text)
	}
	return len(text) - len(parts[n]) - len(separator)
}

// unnamedEffects returns the guarded effects that keep a run rule from a command which has its words.
// The rule may be nil.
func unnamedEffects(rule *program.Rule, atom *fact.Atom) fact.Effects {
	if rule == nil || rule.Test() == nil || rule.Test().Words == nil || atom.Meaning == nil {
		return 0
	}
	for _, reading := range rule.Test().Readings() {
		if match.Narrow(reading, atom.Meaning) {
			return atom.Effects & fact.Guarded &^ reading.Effects &^ rule.NamedByWhens()
		}
	}
	return 0
}
