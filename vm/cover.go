package vm

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// Covers returns, for each atom of a call, the rank of an allow rule that approves it, or match.None. It decides
// nothing and needs no code, so it is the quick way to try a few rules.
func Covers(prog *program.Program, binding *program.Binding, set *fact.Set) []int32 {
	unindexed := *binding
	unindexed.SkipIndexes = true
	r := run{set: set, mode: program.Default, covers: slices.Repeat([]int32{match.None}, len(set.Atoms))}
	filled := program.Filled(prog.Rules)
	for _, lookup := range program.Lookups(set.Family, program.Allow, &prog.Profile.Pipeline) {
		if name := program.TableOf(program.Tier(program.Allow), lookup.Space); filled[name] {
			r.cover(newTable(name, prog, &unindexed), &program.Instruction{Kinds: lookup.Kinds})
		}
	}
	return r.covers
}

func (r *run) cover(t *table, in *program.Instruction) {
	if r.set.Kinds&in.Kinds == 0 || r.set.Uses&t.use == 0 {
		return
	}
	if t.special != nil {
		r.coverByBound(t, in)
	}
	if !t.hasPlain {
		return
	}
	for i := range r.set.Atoms {
		atom := &r.set.Atoms[i]
		if atom.Kind&in.Kinds == 0 || atom.Flags&fact.Hidden != 0 {
			continue
		}
		switch rank := t.granted(r.set, atom); {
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

// coverByBound is cover for the rules that are not plain.
func (r *run) coverByBound(t *table, in *program.Instruction) {
	for i := range r.set.Atoms {
		switch atom := &r.set.Atoms[i]; {
		case atom.Kind&in.Kinds == 0 || atom.Flags&fact.Hidden != 0:
		case atom.Kind&(fact.Tool|fact.Line) == 0:
			r.covers[i] = min(r.covers[i], r.leastBound(t, i, match.Fits))
		default:
			grants := func(head *table) bool { return head.granted(r.set, atom) != match.None }
			for _, b := range t.special {
				if b.modes&r.mode != 0 && slices.ContainsFunc(t.bound(b).head.tables, grants) {
					r.coverWhole(b, i)
				}
			}
		}
	}
}

// coverWhole applies a rule that matches a whole tool or line. It approves all that the rule would without clauses,
// unless they pick out some parts. Of a tool's call it then approves the parts that they leave.
// It approves none if it excepts a hidden command, which any of them may run: `GIT_PAGER='git push' git log`.
func (r *run) coverWhole(b *boundRule, at int) {
	s := subject{set: r.set, start: &r.set.Start, at: at}
	isTool, leavesAll := r.set.Atoms[at].Kind == fact.Tool, true
	for i := range r.set.Atoms {
		atom := &r.set.Atoms[i]
		if atom.Kind&b.parts == fact.Command && !atom.NeedsApproval() && b.isExcepted(s.moved(i)) {
			return
		}
	}
	for i := range r.set.Atoms {
		atom := &r.set.Atoms[i]
		switch {
		case atom.Kind&b.parts == 0:
		case !atom.NeedsApproval():
			leavesAll = leavesAll && !b.isExcepted(s.moved(i))
		case !b.clausesHold(s.moved(i)):
			leavesAll = false
		case isTool:
			r.covers[i] = min(r.covers[i], b.rank)
		}
	}
	switch {
	case !leavesAll || b.parts == 0 && !b.clausesHold(&s):
	case !isTool:
		r.coverAll(fact.Command, b.rank)
	case b.parts == 0 || !slices.ContainsFunc(b.clauses, func(c boundClause) bool { return !c.isExcept }):
		r.coverAll(anyKind, b.rank)
	}
}

// granted returns the rank of the plain rule that approves an atom. Any one spelling of a
// command will do, but a path needs all of its own approved: both ends of a link.
func (t *table) granted(set *fact.Set, atom *fact.Atom) int32 {
	least := int32(match.None)
	spellings := set.Spellings(atom)
	for i := range spellings {
		if spellings[i].Use&t.use == 0 {
			continue
		}
		rank := t.least(&spellings[i], &set.Start)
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
