package vm

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

func (r *run) cover(t *table, in *program.Instruction) {
	if r.set.Kinds&in.Kinds == 0 || r.set.Uses&t.use == 0 {
		return
	}
	for i := range r.set.Atoms {
		atom := &r.set.Atoms[i]
		if atom.Kind&in.Kinds == 0 || atom.Flags&fact.Hidden != 0 {
			continue
		}
		switch rank := r.granted(t, atom); {
		case rank == match.None:
		case atom.Kind == fact.Tool:
			r.coverAll(anyKind, rank)
		case atom.Kind == fact.Line:
			r.coverAll(fact.Command, rank)
		default:
			r.covers[i] = min(r.covers[i], rank)
		}
	}
}

// granted returns the rank of the rule that approves an atom. Any one spelling of a
// command will do, but a path needs all of its own approved: both ends of a link.
func (r *run) granted(t *table, atom *fact.Atom) int32 {
	least := int32(match.None)
	spellings := r.set.Spellings(atom)
	for i := range spellings {
		if spellings[i].Use&t.use == 0 {
			continue
		}
		rank := t.least(&spellings[i], &r.set.Start)
		if rank == match.None && t.paths != nil {
			return match.None
		}
		least = min(least, rank)
	}
	return least
}

func (r *run) coverFlag(in *program.Instruction) {
	if r.set.Flags&in.Flags == 0 {
		return
	}
	for i := range r.set.Atoms {
		switch flags := r.set.Atoms[i].Flags & in.Flags; {
		case flags&fact.Sandboxed != 0:
			r.coverAll(anyKind, program.FlagCover(fact.Sandboxed))
		case flags != 0:
			r.covers[i] = min(r.covers[i], program.FlagCover(flags&-flags))
		}
	}
}

func (r *run) coverAll(kinds fact.Kind, cover int32) {
	for i := range r.set.Atoms {
		if r.set.Atoms[i].Kind&kinds != 0 {
			r.covers[i] = min(r.covers[i], cover)
		}
	}
}

// done reports whether every atom that needs approval has it. As the reason it keeps the
// first atom that lacks it, or else the one that tells most about the approval.
func (r *run) done() bool {
	telling := 0
	for i := 1; i < len(r.set.Atoms); i++ {
		switch {
		case !r.set.Atoms[i].NeedsApproval():
		case r.covers[i] == match.None:
			r.result.Atom = int32(i)
			return false
		case telling == 0 || tellsMore(r.covers[i], r.covers[telling]):
			telling = i
		}
	}
	cover := r.covers[telling]
	if cover == match.None {
		return false
	}
	r.result.Atom, r.result.Cause, r.result.Flag = int32(telling), program.ByFlag, program.CoveringFlag(cover)
	if r.result.Flag == 0 {
		r.result.Rule, r.result.Cause = cover, program.ByRule
	}
	return true
}

// tellsMore prefers the rule of least rank, then the mode, to what is always allowed.
func tellsMore(cover, other int32) bool {
	flag, otherFlag := program.CoveringFlag(cover), program.CoveringFlag(other)
	if flag == 0 || otherFlag == 0 {
		return cover < other
	}
	return flag == fact.Editable && otherFlag != fact.Editable
}
