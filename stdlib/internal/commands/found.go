package commands

import (
	"slices"

	"github.com/permc/permc/internal/fact"
)

// A search can hand the paths that it finds to a command, which then reads no unknown path but that search's results.

// handOver puts the found paths in place of a placeholder. Each starts with some text, and the rest is unknown.
func handOver(words []Word, placeholder, start string) []Word {
	replaced := Replaced(words, placeholder, start+fact.Unknown)
	for i := range replaced {
		if words[i].Text == placeholder {
			replaced[i].Found, replaced[i].Plain = true, true
		}
	}
	return replaced
}

// Appended returns the word that stands for those which are appended to the command.
func (r *Run) Appended() Word {
	isFound := r.Found != nil
	return Word{Text: fact.Unknown, Splits: !isFound, Plain: isFound, Varies: isFound, Found: isFound}
}

// onlyReads reports whether a command that is run is read-only, and touches no path but known and found ones.
func (c *call) onlyReads(run *Run) bool {
	words := run.Words
	if run.MoreWords {
		words = append(slices.Clip(words), run.Appended())
	}
	if len(words) == 0 || run.Dir != "" || words[0].IsComputed() || c.input.depth > 0 {
		return false
	}
	inner := scratch.Get().(*Effect)
	defer scratch.Put(inner)
	Describe(c.table, words, Input{depth: 1}, inner)
	isUnknown := func(o Operand) bool {
		return isComputed(o.Path) && (o.Word < 0 || !words[o.Word].Found || run.Found == nil)
	}
	// Several found paths would fill the slots after the first, where they may be written.
	slots := inner.call.slots
	takesAnyNumber := slots != nil && len(slots.Slots) > 0 && slots.Slots[len(slots.Slots)-1].Repeats
	return inner.ReadOnly && takesAnyNumber && !inner.UsesRepository && inner.call.Command.Analyser != "test" &&
		!slices.ContainsFunc(inner.Operands, isUnknown) && inner.call.foundAreOperands()
}

// foundAreOperands reports whether each found word is an operand that repeats, and so neither a program nor a value.
func (c *call) foundAreOperands() bool {
	for at, word := range c.Words {
		n, isOperand := slices.BinarySearch(c.Operands, at)
		if word.Found && (!isOperand || !c.SlotOf(c.slots, n).Repeats) {
			return false
		}
	}
	return true
}

// Search returns the search whose results a command prints, if Prints says so.
func (e *Effect) Search() *Search {
	c := &e.call
	if e.Dir != "" { // the names start there, and may be opened elsewhere
		return nil
	}
	search := &Search{Filter: e.Filter, FilesOnly: c.filesOnly, Bare: c.Command.Analyser != "find"}
	filter := &search.Filter
	filter.Include, filter.Exclude = slices.Clone(filter.Include), slices.Clone(filter.Exclude)
	filter.ExcludeDirs = slices.Clone(filter.ExcludeDirs)
	for _, root := range c.roots {
		if isComputed(root.Path) {
			return nil
		}
		isGlob := root.Word >= 0 && c.Words[root.Word].Glob
		search.Roots = append(search.Roots, Word{Text: root.Path, Glob: isGlob})
	}
	if search.Roots == nil {
		return nil
	}
	return search
}
