package vm

import (
	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/index"
	"github.com/permc/permc/internal/policy"
)

// Machine is a verified program with its indexes, bound to directories.
// It is immutable and safe for concurrent use.
type Machine struct {
	program *code.Program
	tables  [code.Tables]*table
	banned  policy.Mode
	// shortcuts has one for each bit of a mode.
	shortcuts [8]shortcut
}

// New verifies a program and builds its indexes.
func New(program *code.Program, binding *code.Binding) (*Machine, error) {
	if err := Verify(program); err != nil {
		return nil, err
	}
	m := &Machine{program: program}
	if program.Settings.BypassDisabled {
		m.banned |= policy.Bypass
	}
	if program.Settings.AutoDisabled {
		m.banned |= policy.Auto
	}
	foldsAllow := binding.FoldsCase || program.Profile.Rules.AllowPathsIgnoreCase
	for rank := range program.Rules {
		rule := &program.Rules[rank]
		for i := range rule.Entries {
			name := code.TableFor(rule, &rule.Entries[i])
			if m.tables[name] == nil {
				m.tables[name] = newTable(name, binding, foldsAllow, program.Profile.Pipeline.DoubtForcesAsk)
			}
			m.tables[name].add(&rule.Entries[i], int32(rank), rule.Source)
		}
	}
	m.findShortcuts()
	return m, nil
}

// Program returns the program that the machine runs. It must not be changed.
func (m *Machine) Program() *code.Program { return m.program }

// Mode returns the mode that applies when this one is asked for: the settings' own
// for 0, and in place of one that they ban.
func (m *Machine) Mode(mode policy.Mode) policy.Mode {
	if mode&^m.banned == 0 {
		mode = m.program.Settings.DefaultMode
	}
	if mode&^m.banned == 0 {
		return policy.Default
	}
	return mode
}

// table is the index of one code.Table.
type table struct {
	use         fact.Use
	globs       index.Globs
	completions *index.Completions // for deny and ask rules on commands
	paths       *pathTable
}

func newTable(name code.Table, binding *code.Binding, foldsAllow, completes bool) *table {
	t := &table{use: name.Use()}
	restricts, space := name.Behavior() != policy.Allow, name.Space()
	switch {
	case space.HoldsPaths():
		t.paths = newPathTable(binding, restricts || foldsAllow, restricts && space != policy.Domains)
	case restricts && completes && (space == policy.Commands || space == policy.PowerShell):
		t.completions = &index.Completions{}
	}
	return t
}

func (t *table) add(entry *policy.Entry, rank int32, source policy.Source) {
	if t.paths != nil {
		t.paths.add(entry.Path, rank, source)
		return
	}
	t.globs.Add(entry.Glob, rank)
	if t.completions != nil {
		t.completions.Add(entry.Glob, rank)
	}
}

// least returns the least rank of the rules that match a spelling.
func (t *table) least(spelling *fact.Spelling, cwd string) int32 {
	switch {
	case t.paths != nil:
		return t.paths.least(spelling.Text, cwd)
	case spelling.Use&fact.Exact != 0 && t.use != fact.Restrict && t.use != fact.Run:
		return t.globs.LeastExact(spelling.Text)
	}
	return t.globs.Least(spelling.Text)
}

// possible returns the rank of a rule that a spelling could turn out to match.
func (t *table) possible(spelling *fact.Spelling, cwd string) int32 {
	switch {
	case t.paths != nil:
		return t.paths.possible(spelling.Text, cwd)
	case t.completions != nil:
		return min(t.completions.Find(spelling.Text), t.globs.Least(spelling.Text))
	}
	return t.globs.Least(spelling.Text)
}
