package shadow

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/permc/permc/internal/match"
)

// outline holds a glob for each segment of a path pattern, and nil for each "**". It matches
// all that the pattern does, and settles the usual questions without the product automaton.
type outline []match.Glob

func outlineOf(path *match.Path) outline {
	globs := make(outline, len(path.Segments))
	for i, segment := range path.Segments {
		if segment != match.AnyDepth {
			globs[i] = match.Outline(segment)
		}
	}
	return globs
}

// mayMeet reports whether two patterns may end at the same path. Only false is certain.
func mayMeet(a, b outline, steps *match.Budget) bool {
	shared := min(len(a), len(b))
	for i := 1; i <= shared; i++ {
		lastA, lastB := a[len(a)-i], b[len(b)-i]
		if lastA == nil || lastB == nil {
			return headsMayMeet(a, b, steps)
		}
		if !namesMayMeet(lastA, lastB, steps) {
			return false
		}
	}
	// The shorter has no "**", so what the longer has left must be able to match nothing.
	isName := func(glob match.Glob) bool { return glob != nil }
	return !slices.ContainsFunc(a[:len(a)-shared], isName) && !slices.ContainsFunc(b[:len(b)-shared], isName)
}

func headsMayMeet(a, b outline, steps *match.Budget) bool {
	for i := range min(len(a), len(b)) {
		if a[i] == nil || b[i] == nil {
			break
		}
		if !namesMayMeet(a[i], b[i], steps) {
			return false
		}
	}
	return true
}

func namesMayMeet(a, b match.Glob, steps *match.Budget) bool {
	steps.Take(2*(len(a)+len(b)) + (len(a[0])+len(b[0]))/16)
	return a.MayMeet(b)
}

// plainlyContains reports whether a cover contains a subject segment by segment. Only true is certain.
func plainlyContains(cover, subject term, steps *match.Budget) bool {
	outer, inner := cover[0], subject[0]
	if !steps.Take(len(outer.Segments)*inner.size/2 + len(inner.Segments)*outer.size/2) {
		return false
	}
	segments, end := outer.Segments, len(outer.Segments)
	places := make([]byte, end+1)
	enterSegment(segments, places, 0)
	for depth := range inner.Segments {
		coversDirectory := places[end] == 1 && !outer.Closed
		if coversDirectory && negationsMiss(cover[1:], inner.outline[:depth], nil, steps) {
			return true
		}
		next := make([]byte, end+1)
		stepSegments(segments, places, next, func(at int) bool { return segmentContains(outer, at, inner, depth) })
		places = next
	}
	endsAlike := (inner.DirOnly || !outer.DirOnly) && (inner.Closed || !outer.Closed)
	return places[end] == 1 && endsAlike && negationsMiss(cover[1:], inner.outline, subject[1:], steps)
}

func segmentContains(outer *pathMember, at int, inner *pathMember, depth int) bool {
	segment, names := outer.Segments[at], inner.outline[depth]
	switch {
	case names == nil:
		return false
	case segment == inner.Segments[depth]:
		return true
	case !strings.ContainsAny(segment, "?["):
		return outer.outline[at].Match(strings.Join(names, fresh))
	}
	return names.Exact() && doublestar.MatchUnvalidated(segment, names[0])
}

// negationsMiss reports whether each negation of a cover cannot meet the subject, or is one
// of the subject's own, which have taken back the same paths from it.
func negationsMiss(negations []*pathMember, subject outline, own []*pathMember, steps *match.Budget) bool {
	for _, negation := range negations {
		if steps.Spent() {
			return false
		}
		if !mayMeet(subject, negation.outline, steps) {
			continue
		}
		same := func(other *pathMember) bool {
			steps.Take(2)
			return other.DirOnly == negation.DirOnly && slices.Equal(other.Segments, negation.Segments)
		}
		if !slices.ContainsFunc(own, same) {
			return false
		}
	}
	return true
}
