package match

import (
	"math"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Paths indexes path patterns by segment. It does not look at their anchors: keep one
// for each. It compares names exactly, so fold both patterns and paths to ignore case.
// Paths are given without a leading slash, and directories with a final one.
// The zero value is empty.
type Paths struct {
	root      segment
	negations bool
	// A name can fit a segment only if it starts with one of firsts, or ends with one of lasts.
	firsts, lasts byteSet
}

type byteSet [4]uint64

func (s *byteSet) add(b byte) { s[b/64] |= 1 << (b % 64) }

func (s *byteSet) has(b byte) bool { return s[b/64]&(1<<(b%64)) != 0 }

// segment is the state after one segment of one or more patterns.
type segment struct {
	text     string              // the pattern's segment, or the name if it is literal
	byName   map[string]*segment // the literal children
	lengths  uint64              // a bit for the length of each one's name, which spares most lookups
	byText   map[string]*segment // the wild children
	literal  []*segment          // in the order added
	wild     []*segment
	outlines Globs    // over-approximates each wild child; its ids index wild
	anyDepth *segment // the state after "**"
	repeats  bool     // this is such a state
	// isOutlined says that the outline of its text matches no more than the text does.
	isOutlined bool
	ends       []ending
}

type ending struct {
	id, list                 int32
	dirOnly, closed, negated bool
}

// Add indexes a pattern. A negated one takes back lesser ids of the same list.
func (p *Paths) Add(path *Path, id, list int32) {
	state := &p.root
	for _, text := range path.Segments {
		if text == AnyDepth {
			state = state.reachAnyDepth()
			continue
		}
		outline := Outline(text)
		p.noteEdges(outline)
		state = state.reach(text, outline)
	}
	state.ends = append(state.ends, ending{id, list, path.DirOnly, path.Closed, path.Negated})
	p.negations = p.negations || path.Negated
}

func (p *Paths) noteEdges(outline Glob) {
	switch first, last := outline[0], outline[len(outline)-1]; {
	case first != "":
		p.firsts.add(first[0])
	case last != "":
		p.lasts.add(last[len(last)-1])
	default:
		p.firsts = byteSet{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}
	}
}

func (s *segment) reachAnyDepth() *segment {
	if s.anyDepth == nil {
		s.anyDepth = &segment{repeats: true}
	}
	return s.anyDepth
}

func (s *segment) reach(text string, outline Glob) *segment {
	known, ordered := &s.byText, &s.wild
	if outline.Exact() {
		text, known, ordered = outline[0], &s.byName, &s.literal
		s.lengths |= lengthBit(text)
	}
	if next := (*known)[text]; next != nil {
		return next
	}
	if *known == nil {
		*known = map[string]*segment{}
	}
	if !outline.Exact() {
		s.outlines.Add(outline, int32(len(s.wild)))
	}
	next := &segment{text: text, isOutlined: !strings.ContainsAny(text, "?[")}
	(*known)[text], *ordered = next, append(*ordered, next)
	return next
}

// Least returns the least id of the patterns that cover the path, or None.
func (p *Paths) Least(path string) int32 {
	least, _ := p.walk(path, nil, nil)
	return least
}

// Each calls visit with the id of each pattern that covers the path, perhaps more than once.
func (p *Paths) Each(path string, visit func(id int32)) { p.walk(path, visit, nil) }

// EachWithin is Each on a budget. If that is spent, what it found means nothing.
func (p *Paths) EachWithin(budget *Budget, path string, visit func(id int32)) {
	p.walk(path, visit, budget)
}

// Reaches reports whether a pattern covers the directory or could cover something in it.
func (p *Paths) Reaches(dir string) bool {
	least, open := p.walk(dir+"/", nil, nil)
	return least != None || open
}

// walk runs all patterns side by side. It also reports whether any could go on.
func (p *Paths) walk(path string, visit func(int32), budget *Budget) (least int32, open bool) {
	var even, odd [16]*segment
	states, spare := enter(even[:0], &p.root), odd[:0]
	isDir := strings.HasSuffix(path, "/")
	path = strings.TrimSuffix(path, "/")
	least = p.ended(states, true, path == "", visit, budget)
	for path != "" && len(states) > 0 {
		name := path
		path = ""
		if end := strings.IndexByte(name, '/'); end >= 0 {
			name, path = name[:end], name[end+1:]
		}
		mayFit := name == "" || p.firsts.has(name[0]) || p.lasts.has(name[len(name)-1])
		if !mayFit && len(states) == 1 && states[0].repeats && states[0].ends == nil {
			continue // only a "**" is left, which takes the name and waits for the next
		}
		spare = spare[:0]
		for _, state := range states {
			if !budget.Take(8 + len(spare)/4) {
				return None, true
			}
			if state.repeats {
				spare = enter(spare, state)
			}
			if mayFit {
				spare = state.advance(spare, name, budget)
			}
		}
		states, spare = spare, states
		least = min(least, p.ended(states, isDir || path != "", path == "", visit, budget))
	}
	return least, len(states) > 0
}

// advance adds the states that follow from the segments which fit a name.
func (s *segment) advance(states []*segment, name string, budget *Budget) []*segment {
	if s.lengths&lengthBit(name) != 0 {
		states = enter(states, s.byName[name])
	}
	// Few names match any, and to find that out needs no visitor.
	if len(s.wild) > 0 && (budget != nil || s.outlines.Least(name) != None) {
		s.outlines.EachWithin(budget, name, func(at int32) {
			next := s.wild[at]
			if !budget.Take(2*len(next.text) + len(states)/4) {
				return
			}
			if next.isOutlined || doublestar.MatchUnvalidated(next.text, name) {
				states = enter(states, next)
			}
		})
	}
	return states
}

func lengthBit(name string) uint64 { return 1 << (len(name) % 64) }

func enter(states []*segment, state *segment) []*segment {
	for ; state != nil; state = state.anyDepth {
		// Only a repeating state can be reached twice in one step.
		if !state.repeats || !slices.Contains(states, state) {
			states = append(states, state)
		}
	}
	return states
}

// ended returns the least id of the patterns that end in these states and stand.
func (p *Paths) ended(states []*segment, isDir, isLast bool, visit func(int32), budget *Budget) int32 {
	least := int32(None)
	for _, state := range states {
		if !budget.Take(2 * len(state.ends)) {
			return None
		}
		for _, end := range state.ends {
			if end.negated || !end.applies(isDir, isLast) || p.negations && takenBack(end, states, isDir) {
				continue
			}
			least = min(least, end.id)
			if visit != nil {
				visit(end.id)
			}
		}
	}
	return least
}

func (e ending) applies(isDir, isLast bool) bool {
	return (isDir || !e.dirOnly) && (isLast || !e.closed)
}

func takenBack(end ending, states []*segment, isDir bool) bool {
	for _, state := range states {
		for _, other := range state.ends {
			if other.negated && other.list == end.list && other.id > end.id && other.applies(isDir, true) {
				return true
			}
		}
	}
	return false
}

// Named calls visit with each path at or below dir that patterns spell out in literal
// segments, until it returns false. whole says that a pattern ends there, and does
// not only go on with wildcards.
func (p *Paths) Named(dir string, visit func(path string, whole bool) bool) {
	state := &p.root
	for name := range strings.FieldsFuncSeq(dir, func(r rune) bool { return r == '/' }) {
		state = state.byName[name]
		if state == nil {
			return
		}
	}
	state.named(dir, visit)
}

func (s *segment) named(path string, visit func(string, bool) bool) bool {
	whole := slices.ContainsFunc(s.ends, func(e ending) bool { return !e.negated })
	if whole {
		return visit(path, true)
	}
	// At the root, "**" starts the patterns that match at any depth.
	if (len(s.wild) > 0 || s.anyDepth != nil && path != "") && !visit(path, false) {
		return false
	}
	for _, next := range s.literal {
		if !next.named(strings.TrimPrefix(path+"/"+next.text, "/"), visit) {
			return false
		}
	}
	return true
}
