package vm

import (
	"math/bits"

	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/index"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
)

// An inert call is one Bash command with one spelling and no flags. All that a run can learn
// about it is which rules match that spelling, so the rest of the run is done beforehand.

// shortcut is what remains of the Bash block for an inert call in one mode.
type shortcut struct {
	exists    bool
	lookups   []lookup // in the order of their ranks' behaviors
	otherwise code.Result
}

// lookup is a table, and the result if its rule is the least that matches.
type lookup struct {
	globs  *index.Globs
	result code.Result
}

// RunInert is Run for an inert call, whose command is atom 1. It reports false if Run is needed.
func (m *Machine) RunInert(command string, mode policy.Mode, result *code.Result) bool {
	s := &m.shortcuts[bits.TrailingZeros8(uint8(mode))]
	least, found := int32(index.None), &s.otherwise
	for i := 0; i < len(s.lookups) && !found.Forced; i++ {
		if rank := s.lookups[i].globs.Least(command); rank < least {
			least, found = rank, &s.lookups[i].result
		}
	}
	*result = *found
	result.Rule = least
	return s.exists
}

// findShortcuts learns the results from the program itself: it runs an inert call with no
// rule on commands, and then with each table in turn holding one that matches.
func (m *Machine) findShortcuts() {
	set, scratch := &fact.Set{Family: fact.BashFamily}, &code.Scratch{}
	set.Add(fact.Tool, "Bash", 0)
	set.Spell("Bash", fact.Restrict|fact.Grant)
	set.Add(fact.Command, "", 0)
	set.Spell("", fact.Restrict|fact.Grant|fact.Verbatim)

	probe := Machine{program: m.program, tables: m.tables}
	var names []code.Table
	for name := range code.Tables {
		if space := name.Space(); m.tables[name] != nil && (space == policy.Commands || space == policy.Verbatim) {
			names, probe.tables[name] = append(names, name), &table{use: name.Use()}
		}
	}
	var anything index.Globs
	anything.Add(pattern.Glob{"", ""}, 0)
	for bit := range bits.Len8(uint8(policy.AllModes)) {
		s, mode := &m.shortcuts[bit], policy.Mode(1<<bit)
		// A rule for the whole tool competes with those for the command, which only a run can settle.
		if s.otherwise = probe.Run(set, mode, scratch); s.otherwise.Rule != index.None {
			continue
		}
		s.exists = true
		for _, name := range names {
			probe.tables[name].globs = anything
			if result := probe.Run(set, mode, scratch); result != s.otherwise {
				s.lookups = append(s.lookups, lookup{&m.tables[name].globs, result})
			}
			probe.tables[name].globs = index.Globs{}
		}
	}
}
