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
	// globs has the rules of all the tables that count. Ranks go by behavior, so the least decides.
	// An id is a rank, with its table's place in results in the low bits. Nil means no shortcut.
	globs     *index.Globs
	results   []code.Result // for each table, if its rule is the least that matches
	otherwise code.Result
}

// placeBits hold a place among the tables on commands, of which there are at most eight.
const placeBits = 3

// RunInert is Run for an inert call, whose command is atom 1. It reports false if Run is needed.
func (m *Machine) RunInert(command string, mode policy.Mode, result *code.Result) bool {
	s := &m.shortcuts[bits.TrailingZeros8(uint8(mode))]
	if s.globs == nil {
		return false
	}
	if id := s.globs.Least(command); id == index.None {
		*result = s.otherwise
	} else {
		*result = s.results[id&(1<<placeBits-1)]
		result.Rule = id >> placeBits
	}
	return true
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
	merged := map[string]*index.Globs{} // most modes look in the same tables
	for bit := range bits.Len8(uint8(policy.AllModes)) {
		s, mode := &m.shortcuts[bit], policy.Mode(1<<bit)
		// A rule for the whole tool competes with those for the command, which only a run can settle.
		if s.otherwise = probe.Run(set, mode, scratch); s.otherwise.Rule != index.None {
			continue
		}
		var counted []code.Table
		for _, name := range names {
			probe.tables[name].globs = anything
			if result := probe.Run(set, mode, scratch); result != s.otherwise {
				counted, s.results = append(counted, name), append(s.results, result)
			}
			probe.tables[name].globs = index.Globs{}
		}
		key := string(counted)
		if merged[key] == nil {
			merged[key] = m.merge(counted)
		}
		s.globs = merged[key]
	}
}

func (m *Machine) merge(names []code.Table) *index.Globs {
	var globs index.Globs
	for place, name := range names {
		for rank, entry := range m.tables[name].entries() {
			globs.Add(entry.Glob, rank<<placeBits|int32(place))
		}
	}
	return &globs
}
