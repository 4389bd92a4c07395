package vm

import (
	"math/bits"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// An inert call is one Bash command with one spelling and no flags. All that a run can learn
// about it is which rules match that spelling, so the rest of the run is done beforehand.

// shortcut is what remains of the Bash block for an inert call in one mode.
type shortcut struct {
	// globs has the rules of all the tables that count. Ranks go by behavior, so the least decides.
	// An id is a rank, with its table's place in results in the low bits. Nil means no shortcut.
	globs     *match.Globs
	results   []program.Result // for each table, if its rule is the least that matches
	otherwise program.Result
}

// placeBits hold a place among the tables on commands, of which there are at most eight.
const placeBits = 3

// RunInert is Run for an inert call, whose command is atom 1. It reports false if Run is needed.
func (m *Machine) RunInert(command string, mode program.Mode, result *program.Result) bool {
	s := &m.shortcuts[bits.TrailingZeros8(uint8(mode))]
	if s.globs == nil {
		return false
	}
	if id := s.globs.Least(command); id == match.None {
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
	for name, t := range m.tables {
		space := program.Table(name).Space()
		if t != nil && t.special != nil && space != program.Meanings && !space.HoldsPaths() {
			return // its clauses must be judged for each call. A run pattern keeps its programs from being inert
		}
	}
	set, scratch := &fact.Set{Family: fact.BashFamily}, &program.Scratch{}
	set.Add(fact.Tool, agent.Bash, 0)
	set.Spell(agent.Bash, fact.Restrict|fact.Grant)
	set.Add(fact.Command, "", 0)
	set.Spell("", fact.Restrict|fact.Grant|fact.Verbatim)

	probe := Machine{program: m.program, tables: m.tables}
	var names []program.Table
	for name := range program.Tables {
		if space := name.Space(); m.tables[name] != nil && (space == program.Commands || space == program.Verbatim) {
			names = append(names, name)
			probe.tables[name] = &table{use: name.Use(), hasPlain: true, program: &program.Program{}}
		}
	}
	var anything match.Globs
	anything.Add(match.Glob{"", ""}, 0)
	merged := map[string]*match.Globs{} // most modes look in the same tables
	for bit := range bits.Len8(uint8(program.AllModes)) {
		s, mode := &m.shortcuts[bit], program.Mode(1<<bit)
		s.otherwise = probe.Run(set, mode, scratch)
		if s.otherwise.Rule != match.None {
			continue // a rule for the whole tool competes with those for the command, which only a run can settle
		}
		var counted []program.Table
		for _, name := range names {
			probe.tables[name].globs = anything
			if result := probe.Run(set, mode, scratch); result != s.otherwise {
				counted, s.results = append(counted, name), append(s.results, result)
			}
			probe.tables[name].globs = match.Globs{}
		}
		key := string(counted)
		if merged[key] == nil {
			merged[key] = m.merge(counted)
		}
		s.globs = merged[key]
	}
}

func (m *Machine) merge(names []program.Table) *match.Globs {
	var globs match.Globs
	for place, name := range names {
		for rank, entry := range m.tables[name].entries() {
			globs.Add(entry.Glob, rank<<placeBits|int32(place))
		}
	}
	return &globs
}
