package program

import "github.com/permc/permc/internal/fact"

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
