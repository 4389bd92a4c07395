// Package shadow decides whether the patterns of some rules contain those of another. On
// that it builds the search for unreachable rules, and the comparison of two policies.
//
// Containment is exact, by a union of patterns as well as by one. A glob takes one lookup in an
// index. A path is compared segment by segment, and only if that fails by a product automaton, which
// finds a path that escapes the union or shows that none does. All the work is counted in steps.
// Where a search would pass its budget the answer is unknown, which is never taken for a proof.
//
// The run and effect patterns of rules files, and their clauses, are compared part by part. That proves the
// usual cases, and leaves the rest unknown.
//
// Most programs want package permc, which drives this one. The names here will stay. The
// internal types in their signatures will not: hand them on, and rely on no field or method.
package shadow

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// answer says whether a union contains a pattern. With no field set it is unknown.
type answer struct {
	// by holds the ranks of rules that together contain the pattern.
	by []int32
	// escape is a path that the pattern matches and the union does not, in the form that
	// match.Paths takes. Globs need none: any text that fills their stars afresh will do.
	escape *string
	// reading is one of a run pattern that no rule was found to contain.
	reading *fact.Pattern
	// trivial says that there is nothing to prove, as for a pattern that matches nothing.
	trivial bool
}

func (a answer) contained() bool { return len(a.by) > 0 || a.trivial }

// filter says which ranks a union may use.
type filter func(rank int32) bool

// fresh is a byte that no pattern holds, since no valid UTF-8 does.
const fresh = "\xfc"

// globUnion is a union of globs.
type globUnion struct {
	globs   match.Globs
	members []globMember
}

type globMember struct {
	glob match.Glob
	rank int32
}

func (u *globUnion) add(glob match.Glob, rank int32) {
	u.globs.Add(glob, int32(len(u.members)))
	u.members = append(u.members, globMember{glob, rank})
}

// contains looks up the glob with a fresh byte for each star. Only a star can match that
// byte, so a member that matches this one text matches whatever else stands in its place.
// A union therefore contains a glob only if one of its members does.
func (u *globUnion) contains(glob match.Glob, usable func(globMember) bool, steps *match.Budget) answer {
	best := int32(match.None)
	u.globs.EachWithin(steps, strings.Join(glob, fresh), func(id int32) {
		if member := u.members[id]; member.rank < best && usable(member) {
			best = member.rank
		}
	})
	if best == match.None {
		return answer{}
	}
	return answer{by: []int32{best}}
}
