package match

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// MayBothFit reports whether some text is Like both words.
func MayBothFit(a, b string) bool {
	return NewGlob(strings.Split(a, fact.Star)...).MayMeet(NewGlob(strings.Split(b, fact.Star)...))
}

// Meet returns patterns that together cover each path which two others both cover, and perhaps more.
// It ignores case and anchors. It reports false if there would be too many.
func Meet(a, b *Path) ([]*Path, bool) {
	m := meeting{steps: 100_000}
	m.align(nil, withDescendants(a), withDescendants(b))
	var found []*Path
	for _, segments := range m.found {
		path := &Path{Segments: segments, Closed: a.Closed || b.Closed}
		if last := len(segments) - 1; last >= 0 && segments[last] == AnyDepth {
			path.Segments = segments[:last]
		}
		isSame := func(other *Path) bool { return slices.Equal(other.Segments, path.Segments) }
		if !slices.ContainsFunc(found, isSame) {
			found = append(found, path)
		}
	}
	return found, !m.steps.Spent()
}

func withDescendants(path *Path) []string {
	if path.Closed {
		return path.Segments
	}
	return append(slices.Clip(path.Segments), AnyDepth)
}

// meeting lays two lists of segments against each other, in each way.
type meeting struct {
	found [][]string
	steps Budget
}

func (m *meeting) align(done, a, b []string) {
	with := func(segment string) []string {
		if segment == AnyDepth && len(done) > 0 && done[len(done)-1] == AnyDepth {
			return done
		}
		return append(slices.Clip(done), segment)
	}
	aSkips, bSkips := len(a) > 0 && a[0] == AnyDepth, len(b) > 0 && b[0] == AnyDepth
	switch {
	case !m.steps.Take(1):
	case len(a) == 0 && len(b) == 0:
		m.steps.Take(100)
		m.found = append(m.found, done)
	case aSkips && bSkips:
		m.align(with(AnyDepth), a[1:], b)
		m.align(with(AnyDepth), a, b[1:])
	case aSkips:
		m.align(done, a[1:], b)
		if len(b) > 0 {
			m.align(with(b[0]), a, b[1:])
		}
	case bSkips:
		m.align(done, a, b[1:])
		if len(a) > 0 {
			m.align(with(a[0]), a[1:], b)
		}
	case len(a) > 0 && len(b) > 0 && Outline(Fold(a[0])).MayMeet(Outline(Fold(b[0]))):
		m.align(with(narrowerSegment(a[0], b[0])), a[1:], b[1:])
	}
}

// narrowerSegment returns a segment that matches each name which both do.
func narrowerSegment(a, b string) string {
	first, second := Outline(a), Outline(b)
	isSimple := func(segment string) bool {
		return strings.Count(segment, "*") == 1 && !strings.ContainsAny(segment, `?[\`)
	}
	switch {
	case second.Exact() || a == "*":
		return b
	case !isSimple(a) || !isSimple(b):
		return a
	case second.Match(strings.Join(first, fact.Star)):
		return a
	case first.Match(strings.Join(second, fact.Star)):
		return b
	}
	return a
}
