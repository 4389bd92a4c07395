package program

import (
	"fmt"

	"github.com/permc/permc/internal/fact"
)

// FindingKind says why a rule is unreachable.
type FindingKind string

// The kinds of finding.
const (
	ByDeny    FindingKind = "deny"
	ByAsk     FindingKind = "ask"
	Duplicate FindingKind = "duplicate"
	Redundant FindingKind = "redundant"
	// IdleNegation is a path negation that frees no path.
	IdleNegation FindingKind = "negation"
	// Swallowed is a rule whose own excepts take in all of its pattern.
	Swallowed FindingKind = "swallowed"
	// Unchecked is a rule of which nothing is known: the search ran out of steps.
	Unchecked FindingKind = "unchecked"
)

// Finding is a rule that never decides a call, or may not. Rules are given by rank.
type Finding struct {
	Rule int32
	Kind FindingKind
	By   []int32
	// Obstacles are given for an idle negation, and for a shadowed allow rule on a path.
	Obstacles []Obstacle
}

// Describe says why the rule never decides, and what to do. It speaks only of the first four kinds.
func (f *Finding) Describe(ranked []Rule) (reason, fix string) {
	behavior := ranked[f.Rule].Behavior
	switch {
	case f.Kind == ByDeny || f.Kind == ByAsk:
		reason = fmt.Sprintf("all that it matches is stopped first, since %s comes before %s", f.Kind, behavior)
		return reason, fmt.Sprintf("narrow the %s rule, or remove this one", f.Kind)
	case f.Kind == Duplicate:
		return "another rule means the same", "remove it"
	case f.Kind == Redundant && len(f.By) > 1:
		return fmt.Sprintf("other %s rules together cover all that it matches", behavior), "remove it"
	case f.Kind == Redundant:
		return fmt.Sprintf("another %s rule covers all that it matches", behavior), "remove it"
	}
	return "", ""
}

// Obstacle is a path rule that matches what another rule is meant to exempt.
type Obstacle struct {
	Rule int32
	Kind ObstacleKind
}

// ObstacleKind says whether a negation can narrow an obstacle. Greater is harder.
type ObstacleKind uint8

// The kinds of obstacle.
const (
	Narrowable     ObstacleKind = iota // a negation after it in its list can
	WholeDirectory                     // it matches a directory above the paths
	Anchored                           // it is not relative
	Contrary                           // it names those very paths, so nothing would be left of it
	WholeTool                          // it names the tool, and no path
)

// Gap is an entry for which a comparison found no proof: a deny or ask of the old program
// that the new one may not uphold, or an allow of the new one that the old may not have.
type Gap struct {
	Rule  *Rule
	Entry *Entry
	// Escape is a path below the entry's anchor that shows the gap, if the search found one.
	Escape *string
	// Reading is a reading of the entry's run pattern for which there is no proof.
	Reading *fact.Pattern
}
