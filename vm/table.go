package vm

import (
	"iter"
	"slices"
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// mostScanned is how many rules a program may have for its globs to go without an index.
const mostScanned = 2000

// table finds the rules of one program.Table.
type table struct {
	name    program.Table
	use     fact.Use
	program *program.Program
	binding *program.Binding
	scans   bool // least tries each glob, which for a few lookups is quicker than to index them
	// special are the rules that are not plain, the least rank first. The other fields are for the plain ones.
	special  []*boundRule
	hasPlain bool

	indexing    sync.Once
	ruleIndex   ruleIndex
	globs       match.Globs
	completions *match.Completions // for deny and ask rules on commands
	meanings    match.Patterns     // the same, for Bash
	paths       *pathTable
}

func newTable(name program.Table, prog *program.Program, binding *program.Binding) *table {
	t := &table{name: name, use: name.Use(), program: prog, binding: binding}
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		isHere := func(entry program.Entry) bool { return program.TableFor(rule, &entry) == name }
		switch {
		case !slices.ContainsFunc(rule.Entries, isHere):
		case rule.IsPlain():
			t.hasPlain = true
		default:
			t.special = append(t.special, &boundRule{Rule: rule, rank: int32(rank), modes: rule.Modes()})
		}
	}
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
	t.scans = t.paths == nil && len(t.program.Rules) <= mostScanned
	return t
}

// entries yields the entries of the table's plain rules with their ranks, the least first.
func (t *table) entries() iter.Seq2[int32, *program.Entry] {
	return func(yield func(int32, *program.Entry) bool) {
		for rank := range t.program.Rules {
			rule := &t.program.Rules[rank]
			for i := 0; i < len(rule.Entries) && rule.IsPlain(); i++ {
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
	t.indexRules()
	for rank, entry := range t.entries() {
		if t.paths != nil {
			t.paths.add(entry.Path, rank, t.program.Rules[rank].Source)
			continue
		}
		t.globs.Add(entry.Glob, rank)
		if t.completions != nil {
			t.completions.Add(entry.Glob, rank)
		}
		if rule := &t.program.Rules[rank]; entry == &rule.Entries[0] && rule.Meaning() != nil {
			t.meanings.Add(&fact.Pattern{Meaning: *rule.Meaning()}, rank)
		}
	}
}

// found returns the least rank of the plain deny or ask rules that match an atom, or with MayFit that could.
func (t *table) found(set *fact.Set, atom *fact.Atom, enough match.Fit) int32 {
	least := int32(match.None)
	spellings := set.Spellings(atom)
	for i := range spellings {
		switch spelling := &spellings[i]; {
		case enough == match.Fits && spelling.Use&t.use != 0:
			least = min(least, t.least(spelling, &set.Start))
		case enough == match.MayFit && spelling.Use&fact.Possible != 0:
			least = min(least, t.possible(spelling, &set.Start))
		}
	}
	if atom.Meaning != nil {
		least = min(least, t.meant(atom.Meaning, enough))
	}
	return least
}

// meant returns the least rank of the rules that a command fits by meaning, at least so well.
func (t *table) meant(command *fact.Meaning, enough match.Fit) int32 {
	if !t.scans {
		fits := func(pattern *fact.Pattern, _ int32) bool { return match.Meaning(&pattern.Meaning, command) >= enough }
		return t.indexed().meanings.Least(command, enough, fits)
	}
	for rank, entry := range t.entries() {
		rule := &t.program.Rules[rank]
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
