package vm

import (
	"iter"
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// mostScanned is how many rules a program may have for its globs to go without an index.
const mostScanned = 2000

// table finds the rules of one program.Table.
type table struct {
	name  program.Table
	use   fact.Use
	rules []program.Rule // the program's
	scans bool           // least tries each glob, which for a few lookups is quicker than to index them

	indexing    sync.Once
	globs       match.Globs
	completions *match.Completions // for deny and ask rules on commands
	meanings    match.Meanings     // the same, for Bash
	paths       *pathTable
}

func newTable(name program.Table, prog *program.Program, binding *program.Binding) *table {
	t := &table{name: name, use: name.Use(), rules: prog.Rules}
	restricts, space := name.Behavior() != program.Allow, name.Space()
	holdsCommands := space == program.Commands || space == program.PowerShell
	switch {
	case space.HoldsPaths():
		folds := restricts || binding.FoldsCase || prog.Profile.Rules.AllowPathsIgnoreCase
		t.paths = newPathTable(binding, folds, restricts && space != program.Domains)
	case restricts && prog.Profile.Pipeline.UncertaintyForcesAsk && holdsCommands:
		t.completions = &match.Completions{}
	}
	if !binding.SkipIndexes {
		return t.indexed()
	}
	t.scans = t.paths == nil && len(t.rules) <= mostScanned
	return t
}

// entries yields the table's entries with their ranks, the least first.
func (t *table) entries() iter.Seq2[int32, *program.Entry] {
	return func(yield func(int32, *program.Entry) bool) {
		for rank := range t.rules {
			rule := &t.rules[rank]
			for i := range rule.Entries {
				if entry := &rule.Entries[i]; program.TableFor(rule, entry) == t.name && !yield(int32(rank), entry) {
					return
				}
			}
		}
	}
}

// indexed returns the table, with its indexes built.
func (t *table) indexed() *table {
	t.indexing.Do(t.index)
	return t
}

func (t *table) index() {
	for rank, entry := range t.entries() {
		if t.paths != nil {
			t.paths.add(entry.Path, rank, t.rules[rank].Source)
			continue
		}
		t.globs.Add(entry.Glob, rank)
		if t.completions != nil {
			t.completions.Add(entry.Glob, rank)
		}
		if rule := &t.rules[rank]; entry == &rule.Entries[0] && rule.Meaning() != nil {
			t.meanings.Add(rule.Meaning(), rank)
		}
	}
}

// meant returns the least rank of the rules that a command fits by meaning, at least so well.
func (t *table) meant(command *fact.Meaning, enough match.Fit) int32 {
	if !t.scans {
		return t.indexed().meanings.Least(command, enough)
	}
	for rank, entry := range t.entries() {
		rule := &t.rules[rank]
		isOnProgram := rule.Program == command.Path[0] && entry == &rule.Entries[0]
		if isOnProgram && rule.Meaning() != nil && match.Meaning(rule.Meaning(), command) >= enough {
			return rank
		}
	}
	return match.None
}

// least returns the least rank of the rules that match a spelling.
func (t *table) least(spelling *fact.Spelling, start *fact.Start) int32 {
	exact := spelling.Use&fact.Exact != 0 && t.use != fact.Restrict && t.use != fact.Run
	if t.scans {
		return t.scan(spelling.Text, exact)
	}
	switch t.indexed(); {
	case t.paths != nil:
		return t.paths.least(spelling.Text, start)
	case exact:
		return t.globs.LeastExact(spelling.Text)
	}
	return t.globs.Least(spelling.Text)
}

func (t *table) scan(text string, exact bool) int32 {
	for rank, entry := range t.entries() {
		if (!exact || entry.Glob.Exact()) && entry.Glob.Match(text) {
			return rank
		}
	}
	return match.None
}

// possible returns the least rank of the rules that a spelling could turn out to match.
func (t *table) possible(spelling *fact.Spelling, start *fact.Start) int32 {
	switch t.indexed(); {
	case t.paths != nil:
		return t.paths.possible(spelling.Text, start)
	case t.completions != nil:
		return min(t.completions.Find(spelling.Text), t.globs.Least(spelling.Text))
	}
	return t.globs.Least(spelling.Text)
}
