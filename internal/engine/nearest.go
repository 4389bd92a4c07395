package engine

import (
	"slices"
	"strings"
	"unicode/utf8"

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
	target := nearTarget{text: text, folded: match.Fold(text), words: strings.Fields(text)}
	var nearest *program.Rule
	best := 0
	for rank := range e.Program.Rules {
		rule := &e.Program.Rules[rank]
		for i := range rule.Entries {
			entry := &rule.Entries[i]
			if rule.Behavior != program.Allow || !slices.Contains(spaces, entry.Space) {
				continue
			}
			if shared := e.closeness(entry, &target); shared > best {
				nearest, best = rule, shared
			}
		}
	}
	return nearest
}

// nearTarget is the text that every rule is compared with.
type nearTarget struct {
	text, folded string
	words        []string
	// The last answer of enough is kept, since rules in a row mostly ask the same.
	separator    string
	count, index int
}

func (t *nearTarget) enough(separator string, count int) int {
	if separator != t.separator || count != t.count {
		t.separator, t.count, t.index = separator, count, nthIndex(t.text, separator, count)
	}
	return t.index
}

// closeness is how many bytes an entry and a text start with alike, or 0 if that is too few to tell.
func (e *Engine) closeness(entry *program.Entry, target *nearTarget) int {
	// Enough is all that comes before some number of separators.
	var shared, count int
	separator := "/"
	switch {
	case entry.Test != nil:
		return closenessOfWords(entry.Test.Words, target.words)
	case entry.Space == program.Domains:
		shared, count = sharedPath("", entry.Path.Segments, target.folded), 3
	case entry.Space.HoldsPaths():
		dir := ""
		if dirs := e.Binding.Anchors[entry.Path.Anchor]; len(dirs) > 0 {
			dir = dirs[0]
		}
		shared, count = sharedPath(dir, entry.Path.Segments, target.folded), strings.Count(dir, "/")+2
	case entry.Space == program.ToolNames:
		shared, separator, count = sharedStart(entry.Glob[0], target.folded), "__", 2
	default:
		shared, separator, count = sharedStart(entry.Glob[0], target.folded), " ", 1
	}
	if shared == 0 || shared < target.enough(separator, count) {
		return 0
	}
	return shared
}

// sharedStart returns how many bytes a text and a folded one start with alike.
func sharedStart(text, folded string) (shared int) {
	if text == "" || folded == "" || text[0] < utf8.RuneSelf && text[0]|0x20 != folded[0]|0x20 {
		return 0 // most differ in their first letter, whatever its case
	}
	text = match.Fold(text)
	for shared < min(len(text), len(folded)) && text[shared] == folded[shared] {
		shared++
	}
	return shared
}

// sharedPath is sharedStart for a directory and the segments below it.
func sharedPath(dir string, segments []string, folded string) int {
	shared, length := sharedStart(dir, folded), len(dir)
	for _, segment := range segments {
		if shared < length || !strings.HasPrefix(folded[shared:], "/") {
			break
		}
		shared += 1 + sharedStart(segment, folded[shared+1:])
		length += 1 + len(segment)
	}
	return shared
}

// closenessOfWords is closeness for a run pattern: the size of the first words of a command that are among its choices.
func closenessOfWords(choices [][]string, words []string) (shared int) {
	for i, word := range words {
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
	rest := text
	for range n {
		var isFound bool
		_, rest, isFound = strings.Cut(rest, separator)
		if !isFound {
			return len(text)
		}
	}
	return len(text) - len(rest) - len(separator)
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
