package vm

import (
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// maxCode bounds the verifier's work. Compiled programs have a few hundred instructions at most.
const maxCode = 4096

// Verify proves that a program is well formed, that every run of it ends, and that no
// run allows a call, or hands it to the classifier, unless every deny and ask lookup that
// applies has been made and has found nothing. No run asks before the deny lookups either.
func Verify(prog *program.Program) error {
	if prog.Profile == nil || len(prog.Code) > maxCode {
		return errors.New("invalid program: no profile, or too much code")
	}
	for rank := range prog.Rules {
		inOrder := rank == 0 || prog.Rules[rank-1].Behavior <= prog.Rules[rank].Behavior
		test := prog.Rules[rank].Test()
		if !inOrder || !wellFormed(&prog.Rules[rank], prog.Profile.Rules.MatchWords) || test != nil && test.Dirs != nil {
			return fmt.Errorf("invalid program: rule %d is malformed or out of order", rank)
		}
	}
	filled := program.Filled(prog.Rules)
	for pc := range prog.Code {
		if fault := checkInstruction(prog, pc, &filled); fault != "" {
			return fmt.Errorf("invalid program: instruction %d %s", pc, fault)
		}
	}
	flow := flow{program: prog, states: make([]passed, len(prog.Code)+1)}
	for family := range fact.Families {
		if err := flow.checkBlock(family, &filled); err != nil {
			return fmt.Errorf("invalid program: block %s: %w", family, err)
		}
	}
	return nil
}

func wellFormed(rule *program.Rule, asWords bool) bool {
	known := rule.Behavior < program.Behaviors && rule.Source.Order() >= 0
	if !known || rule.Dangerous && rule.Behavior != program.Allow {
		return false
	}
	for i := range rule.Clauses {
		clause := &rule.Clauses[i]
		isNarrow := clause.Except != (rule.Behavior == program.Allow)
		hasOnePattern := (clause.Modes != 0) != (len(clause.Entries) > 0) && len(clause.Clauses) == 0
		if isNarrow != (clause.Behavior == program.Allow) || !hasOnePattern || !wellFormed(&clause.Rule, asWords) {
			return false
		}
	}
	return !slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool {
		if entry.Space == program.Meanings || entry.Test != nil {
			return entry.Space != program.Meanings || entry.Test != rule.Test() || !entry.Test.IsWellFormed()
		}
		if entry.Space.HoldsPaths() {
			return entry.Space >= program.Spaces || entry.Path == nil || entry.Path.Anchor >= match.Anchors
		}
		if entry.Space == program.Runs && asWords && len(entry.Glob) < 3 {
			return true // a run has a star at each end
		}
		return len(entry.Glob) == 0 || len(entry.Glob) > 2 && slices.Contains(entry.Glob[1:len(entry.Glob)-1], "")
	})
}

func checkInstruction(prog *program.Program, pc int, filled *[program.Tables]bool) string {
	switch in := &prog.Code[pc]; {
	case in.Op >= program.Ops:
		return "has an unknown opcode"
	case in.Jumps() && (int(in.Target) <= pc || int(in.Target) >= len(prog.Code)):
		return "does not jump forward to an instruction"
	case in.Looks() && (in.Table >= program.Tables || !filled[in.Table]):
		return "names a table without rules"
	case in.Looks() && (in.Op == program.Cover) != (in.Table.Behavior() == program.Allow):
		return "names a table of the wrong behavior"
	case in.Outcome.Verdict >= program.Behaviors:
		return "has an unknown verdict"
	}
	return ""
}

// A set of tables must have a bit for each, or the proof would pass over some.
const _ uint64 = 1 << (program.Tables - 1)

// passed holds what is true on every path to an instruction, as sets of tables.
type passed struct {
	reached bool
	looked  uint64 // looked up
	clear   uint64 // looked up, and known to have found nothing
}

func (p *passed) meet(other passed) {
	if p.reached {
		other.looked &= p.looked
		other.clear &= p.clear
	}
	*p = other
}

// flow follows every path through a block. Jumps go forward, so one sweep is enough.
type flow struct {
	program  *program.Program
	states   []passed
	kinds    [program.Tables]fact.Kind // the atoms that each required lookup must see
	required [program.Allow]uint64     // by behavior
}

func (f *flow) checkBlock(family fact.Family, filled *[program.Tables]bool) error {
	f.required = [program.Allow]uint64{}
	for behavior := range program.Allow {
		for _, lookup := range program.Lookups(family, behavior, &f.program.Profile.Pipeline) {
			if table := program.TableOf(program.Tier(behavior), lookup.Space); filled[table] {
				f.required[behavior] |= 1 << table
				f.kinds[table] = lookup.Kinds
			}
		}
	}
	start := min(int(f.program.Blocks[family]), len(f.program.Code))
	for mode := program.Mode(1); mode&program.AllModes != 0; mode <<= 1 {
		if err := f.sweep(start, mode); err != nil {
			return fmt.Errorf("in mode %s, %w", mode, err)
		}
	}
	return nil
}

func (f *flow) sweep(start int, mode program.Mode) error {
	clear(f.states)
	f.states[start].reached = true
	for pc := start; pc < len(f.program.Code); pc++ {
		state, in := f.states[pc], &f.program.Code[pc]
		if !state.reached {
			continue
		}
		runs := in.Modes&mode != 0
		if runs && in.Jumps() {
			f.states[in.Target].meet(state)
		}
		switch {
		case !runs:
		case in.Op == program.Find && f.isComplete(in):
			state.looked |= 1 << in.Table
		case in.Op == program.JumpFound:
			state.clear |= state.looked
		case in.Op == program.JumpDone:
			state.looked = 0 // it overwrites what was found
		case in.Op == program.JumpMode:
			continue
		case in.Op == program.Return:
			if f.requiredFor(in.Outcome)&^state.clear != 0 {
				return fmt.Errorf("instruction %d can %s without passing the stricter rules", pc, in.Outcome.Verdict)
			}
			continue
		}
		f.states[pc+1].meet(state)
	}
	if f.states[len(f.program.Code)].reached {
		return errors.New("a run can pass the end of the code")
	}
	return nil
}

func (f *flow) requiredFor(outcome program.Outcome) uint64 {
	switch {
	case outcome.Verdict == program.Allow || outcome.Classify:
		return f.required[program.Deny] | f.required[program.Ask]
	case outcome.Verdict == program.Ask:
		return f.required[program.Deny]
	}
	return 0
}

// isComplete reports whether a Find sees every atom it should, but for the profile's own exemptions.
func (f *flow) isComplete(in *program.Instruction) bool {
	traits := &f.program.Profile.Pipeline
	asks := func(space program.Space) bool { return in.Table == program.TableOf(program.Tier(program.Ask), space) }
	return f.kinds[in.Table]&^in.Kinds == 0 &&
		(in.Flags == 0 || in.Flags == fact.Sandboxed && traits.SandboxBeatsBareAsk && asks(program.ToolNames)) &&
		(!in.Uncovered || traits.LineBeatsAsk && asks(program.Commands))
}
