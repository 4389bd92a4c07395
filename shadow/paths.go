package shadow

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// pathMember is a path pattern at its place in a list, which matters to negations.
type pathMember struct {
	*match.Path
	rank, list int32
	outline    outline
	size       int // in bytes, which is what the cost of comparing it goes by
}

// noList is the list of the patterns that no negation takes back.
const noList = -1

func newPathMember(path *match.Path, rank int32, source program.Source) *pathMember {
	member := &pathMember{Path: path, rank: rank, list: noList, outline: outlineOf(path)}
	if path.Anchor == match.Relative {
		member.list = int32(source.Order())
	}
	for _, segment := range path.Segments {
		member.size += len(segment) + 1
	}
	return member
}

func byRank(m *pathMember, rank int32) int { return cmp.Compare(m.rank, rank) }

// reachesBack reports whether a negation stands where it can take back a member's matches.
func (m *pathMember) reachesBack(to *pathMember) bool { return m.list == to.list && m.rank > to.rank }

// term is a pattern, followed by the negations that may take back part of it.
type term []*pathMember

func newTerm(member *pathMember, negations []*pathMember, steps *match.Budget) term {
	t := term{member}
	if member.Negated || member.list == noList {
		return t
	}
	for _, negation := range slices.Backward(negations) {
		if negation.rank <= member.rank || steps.Spent() {
			break
		}
		steps.Take(1)
		if negation.reachesBack(member) && mayMeet(member.outline, negation.outline, steps) {
			t = append(t, negation)
		}
	}
	return t
}

// covers reports whether the pattern covers a path that its negations leave to it.
func (t term) covers(path string, steps *match.Budget) bool {
	var paths match.Paths
	for _, member := range t {
		if !steps.Take(128*len(member.Segments) + 4*member.size) {
			return false
		}
		paths.Add(member.Path, member.rank, member.list)
	}
	covered := false
	paths.EachWithin(steps, path, func(int32) { covered = true })
	return covered
}

// fillers stand for the stars in a sample. The second is for when a rule happens to name the first.
var fillers = [...]string{"x", "zq"}

// witness returns a path that the term covers, if there is one.
func (t term) witness(steps *match.Budget) (string, bool) {
	for _, filler := range fillers {
		path := t[0].Sample(filler, "")
		if len(t) == 1 || t.covers(path, steps) {
			return path, true
		}
	}
	return uncovered(t, nil, steps)
}

// escape returns a path of the term that no cover has, if there is one. Most often a
// negation of the last cover lets it through, so it first puts their names for its stars.
func (t term) escape(covers []term, steps *match.Budget) (string, bool) {
	for _, negation := range covers[len(covers)-1][1:] {
		if !steps.Take(t[0].size * negation.size) {
			return "", false
		}
		sample := t[0].Sample(strings.ReplaceAll(negation.Sample(fillers[0], ""), "/", ""), "")
		coversSample := func(cover term) bool { return cover.covers(sample, steps) }
		if coversSample(t) && !slices.ContainsFunc(covers, coversSample) {
			return sample, true
		}
	}
	return uncovered(t, covers, steps)
}

// pathUnion is a union of path patterns that start at one directory.
type pathUnion struct {
	// paths holds the negations as plain patterns, so that a lookup shows which of them matter.
	paths     match.Paths
	members   []*pathMember
	negations []*pathMember
	terms     map[*pathMember]term
}

// add takes members in order of rank.
func (u *pathUnion) add(member *pathMember) {
	plain := *member.Path
	plain.Negated = false
	u.paths.Add(&plain, int32(len(u.members)), member.list)
	u.members = append(u.members, member)
	if member.Negated {
		u.negations = append(u.negations, member)
		u.terms = map[*pathMember]term{}
	}
}

// term returns a member with its negations. One member may cover many subjects, so the result is kept.
func (u *pathUnion) term(member *pathMember, steps *match.Budget) term {
	if known := u.terms[member]; known != nil {
		return known
	}
	t := newTerm(member, u.negations, steps)
	if len(u.negations) > 0 && !steps.Spent() {
		u.terms[member] = t
	}
	return t
}

// lookup returns the usable members that match a path, and the negations that do, by rank.
func (u *pathUnion) lookup(path string, usable filter, steps *match.Budget) (candidates, negations []*pathMember) {
	var ids []int32
	u.paths.EachWithin(steps, path, func(id int32) { ids = append(ids, id) })
	if !steps.Take(8 * len(ids)) {
		return nil, nil
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if member := u.members[id]; member.Negated {
			negations = append(negations, member)
		} else if usable(member.rank) {
			candidates = append(candidates, member)
		}
	}
	return candidates, negations
}

// covering yields each usable member of the unions that covers a path, with its negations.
func covering(unions []*pathUnion, path string, usable filter, steps *match.Budget) iter.Seq[term] {
	return func(yield func(term) bool) {
		for _, u := range unions {
			candidates, negations := u.lookup(path, usable, steps)
			for _, member := range candidates {
				t := newTerm(member, negations, steps)
				stands := len(t) == 1 || t.covers(path, steps)
				if steps.Spent() || stands && !yield(u.term(member, steps)) {
					return
				}
			}
		}
	}
}

// containsPath searches for a path of the subject that the members chosen so far leave out,
// and adds the member that covers it, until there is no such path or no such member. So only
// the members that matter enter the product automaton, and most subjects never need it.
func containsPath(unions []*pathUnion, subject term, usable filter, steps *match.Budget) answer {
	var chosen []term
	var by []int32
	path, found := subject.witness(steps)
	for found {
		var cover term
		for cover = range covering(unions, path, usable, steps) {
			break // the first will do
		}
		if steps.Spent() {
			break
		}
		if cover == nil {
			return answer{escape: &path}
		}
		chosen, by = append(chosen, cover), append(by, cover[0].rank)
		if plainlyContains(cover, subject, steps) {
			break
		}
		path, found = subject.escape(chosen, steps)
	}
	if steps.Spent() {
		return answer{}
	}
	slices.Sort(by)
	return answer{by: slices.Compact(by), trivial: len(by) == 0}
}
