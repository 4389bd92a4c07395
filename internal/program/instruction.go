package program

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
)

// Program is a compiled policy that is not yet bound to any directories.
type Program struct {
	Profile  *profile.Profile
	Settings Settings
	// Rules are in rank order: by behavior, source and position.
	Rules []Rule
	Code  []Instruction
	// Blocks holds the address at which each tool family starts.
	Blocks [fact.Families]uint16
	// Specs are the users' own, the highest source first.
	Specs []Spec
	// Origins are the files that the program was compiled from, if it was read from an artifact.
	Origins []Origin
}

// RulesWhere returns the rules that pass a test, in rank order.
func (p *Program) RulesWhere(passes func(*Rule) bool) []Rule {
	var rules []Rule
	for rank := range p.Rules {
		if passes(&p.Rules[rank]) {
			rules = append(rules, p.Rules[rank])
		}
	}
	return rules
}

// Op is an opcode.
type Op uint8

// The opcodes.
const (
	// Find looks up the atoms in Table, and keeps the least rank found so far.
	Find Op = iota
	// Maybe is Find for the rules that the atoms could turn out to match.
	Maybe
	// JumpFound jumps if a Find or Maybe has found a rule.
	JumpFound
	// JumpFlag jumps if an atom has one of Flags.
	JumpFlag
	// JumpMode jumps; it is its Modes that make it conditional.
	JumpMode
	// Cover approves the atoms that a rule in Table matches.
	Cover
	// CoverFlag approves the atoms that have one of Flags.
	CoverFlag
	// JumpDone jumps if every atom that needs approval has it.
	JumpDone
	// Return ends the run with Outcome.
	Return
	Ops // how many there are
)

// Instruction is one step of a program.
type Instruction struct {
	Op Op
	// Modes are the modes in which the instruction runs; in others it is skipped.
	Modes Mode
	// Kinds are the atoms that it looks at.
	Kinds fact.Kind
	Table Table
	// Flags select atoms for JumpFlag and CoverFlag, and exempt them from Find.
	Flags fact.Flag
	// Target is the address to jump to.
	Target uint16
	// Uncovered limits Find to the atoms that are not yet approved.
	Uncovered bool
	// Stage is the stage of the pipeline, 1 to 3, that the instruction belongs to.
	Stage   uint8
	Outcome Outcome
}

// Jumps reports whether the instruction has a Target.
func (in *Instruction) Jumps() bool {
	return in.Op == JumpFound || in.Op == JumpFlag || in.Op == JumpMode || in.Op == JumpDone
}

// Looks reports whether the instruction has a Table.
func (in *Instruction) Looks() bool { return in.Op == Find || in.Op == Maybe || in.Op == Cover }

// Outcome is how a run ends.
type Outcome struct {
	Verdict Behavior
	// Forced says that stage 1 stopped the call, so that no allow rule could approve it.
	Forced bool
	// Classify says that auto mode's classifier may answer this ask.
	Classify bool
}

// Cause says what kind of thing settled a run.
type Cause uint8

// The causes.
const (
	ByNothing  Cause = iota // no rule covers Atom
	ByRule                  // Rule matches Atom
	ByPossible              // Atom could turn out to match Rule
	ByFlag                  // Atom has Flag
	ByMode
)

// Result is the outcome of a run, with its reason.
type Result struct {
	Outcome
	Cause Cause
	Stage uint8
	Flag  fact.Flag
	Rule  int32 // a rank, for ByRule and ByPossible
	Atom  int32
}

// Scratch is the memory of one run. Reusing it keeps runs from allocating.
type Scratch struct {
	// Covers holds, for each atom, the rank of the allow rule that approved it,
	// a value from FlagCover, or match.None.
	Covers []int32
}

// FlagCover is the cover of an atom that a flag approved. It is greater than any rank.
func FlagCover(flag fact.Flag) int32 { return flagCovers | int32(flag) }

// CoveringFlag returns the flag of a cover from FlagCover, or 0 for a rank.
func CoveringFlag(cover int32) fact.Flag {
	if cover&flagCovers == 0 {
		return 0
	}
	return fact.Flag(cover &^ flagCovers)
}

const flagCovers = 1 << 30
