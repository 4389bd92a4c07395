package program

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
}
