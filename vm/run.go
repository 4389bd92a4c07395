package vm

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

const anyKind = ^fact.Kind(0)

// run is the state of one decision.
type run struct {
	set    *fact.Set
	mode   program.Mode
	covers []int32
	result program.Result
}

// Run decides a lowered call in a mode that came from Mode.
func (m *Machine) Run(set *fact.Set, mode program.Mode, scratch *program.Scratch) program.Result {
	scratch.Covers = scratch.Covers[:0]
	for range set.Atoms {
		scratch.Covers = append(scratch.Covers, match.None)
	}
	var r run
	r.set, r.mode, r.covers, r.result.Rule, r.result.Stage = set, mode, scratch.Covers, match.None, 2
	prog := m.program.Code
	for pc := m.program.Blocks[set.Family]; ; {
		in := &prog[pc]
		pc++
		if in.Modes&mode == 0 {
			continue
		}
		jump := false
		switch in.Op {
		case program.Find:
			r.find(m.tables[in.Table], in)
		case program.Maybe:
			r.maybe(m.tables[in.Table], in)
		case program.JumpFound:
			jump = r.result.Rule != match.None
		case program.JumpFlag:
			jump = set.Flags&in.Flags != 0 && r.flagged(in)
		case program.JumpMode:
			jump = true
			if in.Stage == 2 {
				r.result.Cause = program.ByMode
			}
		case program.Cover:
			r.cover(m.tables[in.Table], in)
		case program.CoverFlag:
			r.coverFlag(in)
		case program.JumpDone:
			jump = r.done()
		case program.Return:
			r.result.Outcome, r.result.Stage = in.Outcome, max(r.result.Stage, in.Stage)
			return r.result
		}
		if jump {
			pc = in.Target
			if in.Stage < 3 {
				r.result.Stage = in.Stage
			}
		}
	}
}

func (r *run) find(t *table, in *program.Instruction) {
	if r.set.Kinds&in.Kinds == 0 {
		return
	}
	for i := range r.set.Atoms {
		atom := &r.set.Atoms[i]
		if atom.Kind&in.Kinds == 0 || atom.Flags&in.Flags != 0 || in.Uncovered && r.covers[i] != match.None {
			continue
		}
		r.found(r.least(t, i, match.Fits), i, program.ByRule)
	}
}

func (r *run) maybe(t *table, in *program.Instruction) {
	if r.set.Uses&fact.Possible == 0 {
		return
	}
	for i := range r.set.Atoms {
		if r.set.Atoms[i].Kind&in.Kinds != 0 {
			r.found(r.least(t, i, match.MayFit), i, program.ByPossible)
		}
	}
}

// least returns the least rank of the deny or ask rules of a table that match an atom at least so surely.
func (r *run) least(t *table, at int, enough match.Fit) int32 {
	rank := int32(match.None)
	if t.hasPlain {
		rank = t.found(r.set, &r.set.Atoms[at], enough)
	}
	if t.special != nil {
		rank = min(rank, r.leastBound(t, at, enough))
	}
	return rank
}

// leastBound returns the least rank of the rules of a table that are not plain, and that match an atom.
func (r *run) leastBound(t *table, at int, enough match.Fit) int32 {
	q := query{subject{set: r.set, start: &r.set.Start, at: at}, t, r.mode, enough}
	return q.least()
}

// found keeps the least rank. Of two atoms that match one rule, it prefers a part to its whole line.
func (r *run) found(rank int32, atom int, cause program.Cause) {
	tie := rank == r.result.Rule && rank != match.None && r.set.Atoms[r.result.Atom].Kind == fact.Line
	if rank < r.result.Rule || tie {
		r.result.Rule, r.result.Atom, r.result.Cause = rank, int32(atom), cause
	}
}

func (r *run) flagged(in *program.Instruction) bool {
	for i := range r.set.Atoms {
		atom := &r.set.Atoms[i]
		if flags := atom.Flags & in.Flags; flags != 0 && atom.Kind&in.Kinds != 0 {
			r.result.Cause, r.result.Atom, r.result.Flag = program.ByFlag, int32(i), flags&-flags
			return true
		}
	}
	return false
}
