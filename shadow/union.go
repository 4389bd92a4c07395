// Package shadow decides whether the patterns of some rules contain those of another. On
// that it builds the search for unreachable rules, and the comparison of two policies.
//
// Containment is exact, by a union of patterns as well as by one. Where a search would pass
// its budget the answer is unknown, which is never taken for a proof.
//
// Most programs want package permc, which drives this one. The names here will stay. The
// internal types in their signatures will not: hand them on, and rely on no field or method.
package shadow

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/index"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
)

// answer says whether a union contains a pattern. With neither field set it is unknown.
type answer struct {
	// by holds the ranks of rules that together contain the pattern.
	by []int32
	// escape is a path that the pattern matches and the union does not, in the form that
	// index.Paths takes. Globs need none: any text that fills their stars afresh will do.
	escape *string
	// vacuous says that the pattern matches nothing.
	vacuous bool
}

func (a answer) contained() bool { return len(a.by) > 0 || a.vacuous }

// filter says which ranks a union may use.
type filter func(rank int32) bool

// fresh is a byte that no pattern holds, since no valid UTF-8 does.
const fresh = "\xfc"

// globUnion is a union of globs.
type globUnion struct {
	globs   index.Globs
	members []globMember
}

type globMember struct {
	glob pattern.Glob
	rank int32
}

func (u *globUnion) add(glob pattern.Glob, rank int32) {
	u.globs.Add(glob, int32(len(u.members)))
	u.members = append(u.members, globMember{glob, rank})
}

// contains looks up the glob with a fresh byte for each star. Only a star can match that
// byte, so a member that matches this one text matches whatever else stands in its place.
// A union therefore contains a glob only if one of its members does.
func (u *globUnion) contains(glob pattern.Glob, usable func(globMember) bool) answer {
	best := int32(index.None)
	u.globs.Each(strings.Join(glob, fresh), func(id int32) {
		if member := u.members[id]; member.rank < best && usable(member) {
			best = member.rank
		}
	})
	if best == index.None {
		return answer{}
	}
	return answer{by: []int32{best}}
}

// pathMember is a path pattern at its place in a list, which matters to negations.
type pathMember struct {
	*pattern.Path
	rank, list int32
}

// pathUnion is a union of path patterns that start at one directory.
type pathUnion struct {
	paths     index.Paths
	members   []pathMember
	negations []pathMember
}

// noList is the list of the patterns that no negation takes back.
const noList = -1

func newPathMember(path *pattern.Path, rank int32, source policy.Source) pathMember {
	if path.Anchor != pattern.Relative {
		return pathMember{path, rank, noList}
	}
	return pathMember{path, rank, int32(source.Order())}
}

// add takes members in order of rank.
func (u *pathUnion) add(member pathMember) {
	u.paths.Add(member.Path, int32(len(u.members)), member.list)
	u.members = append(u.members, member)
	if member.Negated {
		u.negations = append(u.negations, member)
	}
}

// term is a pattern, followed by the negations that take back part of it.
type term []pathMember

func (u *pathUnion) term(member pathMember) term {
	t := term{member}
	for _, negation := range u.negations {
		if negation.list == member.list && negation.rank > member.rank {
			t = append(t, negation)
		}
	}
	return t
}

// matching returns the first usable member that covers a path.
func (u *pathUnion) matching(path string, usable filter) (term, bool) {
	best := int32(index.None)
	u.paths.Each(path, func(id int32) {
		if id < best && usable(u.members[id].rank) {
			best = id
		}
	})
	if best == index.None {
		return nil, false
	}
	return u.term(u.members[best]), true
}

// containsPath searches for a path of the subject that the members chosen so far leave out,
// and adds the member that covers it, until there is no such path or no such member. So only
// the members that matter enter the product automaton.
func containsPath(unions []*pathUnion, subject term, usable filter, budget *budget) answer {
	var chosen []term
	var by []int32
	path, found := subject[0].Sample("x", ""), true
	if len(subject) > 1 {
		path, found = uncovered(subject, nil, budget)
	}
	for found {
		at := len(chosen)
		for _, u := range unions {
			if cover, ok := u.matching(path, usable); ok {
				chosen, by = append(chosen, cover), append(by, cover[0].rank)
				break
			}
		}
		if len(chosen) == at {
			return answer{escape: &path}
		}
		path, found = uncovered(subject, chosen, budget)
	}
	if budget.spent() {
		return answer{}
	}
	slices.Sort(by)
	return answer{by: slices.Compact(by), vacuous: len(by) == 0}
}

// budget counts the steps that a search may still take.
type budget int

// searchBudget is the steps for one path pattern.
const searchBudget = 200_000

func (b *budget) take(steps int) bool {
	*b -= budget(steps)
	return !b.spent()
}

func (b *budget) spent() bool { return *b < 0 }
