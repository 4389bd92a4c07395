package vm

import (
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
)

// maxCode bounds the verifier's work. Compiled programs have a few hundred instructions at most.
const maxCode = 4096

// Verify proves that a program is well formed, that every run of it ends, and that no
// run allows a call, or hands it to the classifier, unless every deny and ask lookup that
// applies has been made and has found nothing. No run asks before the deny lookups either.
func Verify(program *code.Program) error {
	if program.Profile == nil || len(program.Code) > maxCode {
		return errors.New("invalid program: no profile, or too much code")
	}
	for rank := range program.Rules {
		if !wellFormed(&program.Rules[rank], program.Profile.Rules.MatchWords) || rank > 0 && program.Rules[rank].Behavior < program.Rules[rank-1].Behavior {
			return fmt.Errorf("invalid program: rule %d is malformed or out of order", rank)
		}
	}
	filled := code.Filled(program.Rules)
	for pc := range program.Code {
		if fault := checkInstruction(program, pc, &filled); fault != "" {
			return fmt.Errorf("invalid program: instruction %d %s", pc, fault)
		}
	}
	flow := flow{program: program, states: make([]passed, len(program.Code)+1)}
	for family := range fact.Families {
		if err := flow.checkBlock(family, &filled); err != nil {
			return fmt.Errorf("invalid program: block %s: %w", family, err)
		}
	}
	return nil
}

func wellFormed(rule *policy.Rule, asWords bool) bool {
	if rule.Behavior >= policy.Behaviors || rule.Dangerous && rule.Behavior != policy.Allow || rule.Source.Order() < 0 {
		return false
	}
	return !slices.ContainsFunc(rule.Entries, func(entry policy.Entry) bool {
		if entry.Space.HoldsPaths() {
			return entry.Space >= policy.Spaces || entry.Path == nil || entry.Path.Anchor >= pattern.Anchors
		}
		if entry.Space == policy.Runs && asWords && len(entry.Glob) < 3 {
			return true // a run has a star at each end
		}
		return len(entry.Glob) == 0 || len(entry.Glob) > 2 && slices.Contains(entry.Glob[1:len(entry.Glob)-1], "")
	})
}

func checkInstruction(program *code.Program, pc int, filled *[code.Tables]bool) string {
	switch in := &program.Code[pc]; {
	case in.Op >= code.Ops:
		return "has an unknown opcode"
	case in.Jumps() && (int(in.Target) <= pc || int(in.Target) >= len(program.Code)):
		return "does not jump forward to an instruction"
	case in.Looks() && (in.Table >= code.Tables || !filled[in.Table]):
		return "names a table without rules"
	case in.Looks() && (in.Op == code.Cover) != (in.Table.Behavior() == policy.Allow):
		return "names a table of the wrong behavior"
	case in.Outcome.Verdict >= policy.Behaviors:
		return "has an unknown verdict"
	}
	return ""
}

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
	program  *code.Program
	states   []passed
	kinds    [code.Tables]fact.Kind // the atoms that each required lookup must see
	required [policy.Allow]uint64   // by behavior
}

func (f *flow) checkBlock(family fact.Family, filled *[code.Tables]bool) error {
	f.required = [policy.Allow]uint64{}
	for behavior := range policy.Allow {
		for _, lookup := range code.Lookups(family, behavior, &f.program.Profile.Pipeline) {
			if table := code.TableOf(code.Tier(behavior), lookup.Space); filled[table] {
				f.required[behavior] |= 1 << table
				f.kinds[table] = lookup.Kinds
			}
		}
	}
	start := min(int(f.program.Blocks[family]), len(f.program.Code))
	for mode := policy.Default; mode&policy.AllModes != 0; mode <<= 1 {
		if err := f.sweep(start, mode); err != nil {
			return fmt.Errorf("in mode %s, %w", mode, err)
		}
	}
	return nil
}

func (f *flow) sweep(start int, mode policy.Mode) error {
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
		case in.Op == code.Find && f.isComplete(in):
			state.looked |= 1 << in.Table
		case in.Op == code.JumpFound:
			state.clear |= state.looked
		case in.Op == code.JumpDone:
			state.looked = 0 // it overwrites what was found
		case in.Op == code.JumpMode:
			continue
		case in.Op == code.Return:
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

func (f *flow) requiredFor(outcome code.Outcome) uint64 {
	switch {
	case outcome.Verdict == policy.Allow || outcome.Classify:
		return f.required[policy.Deny] | f.required[policy.Ask]
	case outcome.Verdict == policy.Ask:
		return f.required[policy.Deny]
	}
	return 0
}

// isComplete reports whether a Find sees every atom it should, but for the profile's own exemptions.
func (f *flow) isComplete(in *code.Instruction) bool {
	traits := &f.program.Profile.Pipeline
	asks := func(space policy.Space) bool { return in.Table == code.TableOf(code.Tier(policy.Ask), space) }
	return f.kinds[in.Table]&^in.Kinds == 0 &&
		(in.Flags == 0 || in.Flags == fact.Sandboxed && traits.SandboxBeatsBareAsk && asks(policy.ToolNames)) &&
		(!in.Uncovered || traits.LineBeatsAsk && asks(policy.Commands))
}
