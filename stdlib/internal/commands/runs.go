package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

func (c *call) runScript(script string) {
	c.certain |= fact.Executes
	c.out.Runs = append(c.out.Runs, Run{Script: script, IsScript: true})
}

func (c *call) runShellFile(file argv.Value) {
	c.certain |= fact.Executes
	c.out.RunsStdin = true
	c.touch(file, Reads|IsScript)
	word := c.WordOf(file)
	mayTakeText := word.Splits || word.Text == fact.Unknown && !word.Plain && file.At+1 < len(c.Words)
	if mayTakeText && c.Open && c.Command.Risky { // it may be -c
		c.marks |= spec.Uncertain
	}
}

// wordsFrom returns the words from a value on, up to an index.
func (c *call) wordsFrom(first argv.Value, end int) []Word {
	words := c.Words[first.At:end]
	if len(words) > 0 && words[0].Text != first.Text { // it is attached to its option, or has lost a version
		words = slices.Clone(words)
		words[0].Text = first.Text
	}
	return words
}

// runRest records the command that begins at a word, and takes all after it.
func (c *call) runRest(kind spec.Kind, first argv.Value) {
	if first.At < 0 {
		return
	}
	if kind == spec.Package {
		first.Text = WithoutVersion(first.Text)
	}
	c.rest = c.wordsFrom(first, len(c.Words))
	if kind == spec.RemoteCommand {
		c.certain |= fact.Executes
		return
	}
	c.wraps = true
	if kind == spec.ShellWords {
		c.runScript(Join(c.rest))
		return
	}
	run := Run{Words: c.rest}
	for _, at := range c.Assigns {
		if c.Words[at].Text != "-" {
			run.Assigns = append(run.Assigns, c.Words[at])
		}
	}
	c.out.Runs = append(c.out.Runs, run)
}

// WithoutVersion returns the program that a package stands for: prisma for npm:prisma@6, ruff for ruff==0.9.
func WithoutVersion(name string) string {
	name = strings.TrimPrefix(name, "npm:")
	if end := strings.IndexAny(name[min(1, len(name)):], "@=<>~!["); end >= 0 {
		return name[:1+end]
	}
	return name
}

// runOnFound records a command that is run on what a search finds. The analyser fills in those paths.
func (c *call) runOnFound(first argv.Value, end int) {
	if words := c.wordsFrom(first, end); len(words) > 0 {
		c.out.Runs = append(c.out.Runs, Run{Words: words})
	}
}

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

// concludeRuns says where the commands run, and whether allow rules see through to them.
// Plain says that the wrapper itself is understood, and does nothing guarded.
func (c *call) concludeRuns(isPlain bool) {
	out := c.out
	onlyRuns := isPlain && !c.Open && !c.isOpaque && !out.Writes()
	var found *Search // xargs has set its own
	if c.feeds && c.Command.Analyser != "xargs" && isPlain && !c.Open && !c.Spills {
		found = out.Search()
	}
	for i := range out.Runs {
		run := &out.Runs[i]
		if run.Dir == "" {
			run.Dir = out.Dir
		}
		run.Found = cmp.Or(run.Found, found)
		run.Transparent = c.marks&spec.Transparent != 0 && onlyRuns && !run.IsScript
	}
	if !c.feeds || !isPlain || out.Effects != 0 || out.Writes() || out.Uncertain != "" {
		return
	}
	// A search, or xargs, that hands words to commands which only read them.
	for i := range out.Runs {
		if !c.onlyReads(&out.Runs[i]) {
			return
		}
	}
	out.ReadOnly, out.ExactOnly = true, false
	for i := range out.Runs {
		out.Runs[i].Transparent = false
	}
}

// concludeOutput keeps what is known of the output only if nothing could add to it.
func (c *call) concludeOutput(isPlain bool) {
	out := c.out
	switch {
	case !isPlain || c.Globbed || len(out.Runs) > 0 || out.Prints == spec.PrintsAnything:
		out.Prints = spec.Unstated
	case out.Prints == spec.PrintsInput && len(out.Operands) > 0:
		out.Prints = spec.Unstated
	case out.Prints == spec.PrintsWord || out.Prints == spec.PrintsRepository:
		// Some programs print the operands that they do not know.
		echoesSign := func(at int) bool {
			word := c.Words[at]
			hasSign := strings.IndexAny(word.Text, "-+:^") == 0 && !strings.HasPrefix(word.Text, "+%") // but for a format
			return word.IsComputed() || hasSign || strings.ContainsAny(word.Text, " \t\n*?[")
		}
		if slices.ContainsFunc(c.Operands, echoesSign) {
			out.Prints = spec.Unstated
		}
	}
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
