package shadow

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// product runs a subject and its covers side by side, a name at a time. A state has a byte
// for each place in each pattern, then one that says that a directory above matched the subject.
type product struct {
	terms []term // the subject first
	steps *match.Budget
	names map[string][]name
}

// uncovered returns a shortest path that the subject covers and no cover does.
// If it finds none, the caller must check that the budget was enough.
func uncovered(subject term, covers []term, steps *match.Budget) (string, bool) {
	p := product{append([]term{subject}, covers...), steps, map[string][]name{}}
	type node struct {
		dir   string
		state []byte
	}
	start := p.start()
	cost := 64 + 8*len(start) // of one pass over a state
	seen := map[string]bool{string(start): true}
	for queue := []node{{"", start}}; len(queue) > 0 && steps.Take(4*cost); queue = queue[1:] {
		dir, state := queue[0].dir, queue[0].state
		if inSubject, inCover := p.matched(state, false, true); dir != "" && inSubject && !inCover {
			return strings.TrimSuffix(dir, "/"), true // as a file
		}
		if inSubject, inCover := p.matched(state, true, true); inSubject && !inCover {
			return dir, true
		}
		inSubject, inCover := p.matched(state, true, false)
		if inCover {
			continue
		}
		segments, firstLeads := p.active(state, inSubject)
		if steps.Spent() {
			break
		}
		for _, n := range p.namesFor(segments, firstLeads) {
			if !steps.Take(cost + len(start)*len(segments)/4) {
				return "", false
			}
			next := p.step(state, func(segment string) bool { return n.matches[slices.Index(segments, segment)] == 1 })
			next[len(next)-1] = bit(inSubject)
			alive := inSubject || slices.Contains(next[:len(subject[0].Segments)+1], 1)
			if alive && !seen[string(next)] {
				seen[string(next)], queue = true, append(queue, node{dir + n.text + "/", next})
			}
		}
	}
	return "", false
}

// each visits each pattern with the offset of its places.
func (p *product) each(visit func(segments []string, offset int)) (size int) {
	for _, t := range p.terms {
		for _, member := range t {
			visit(member.Segments, size)
			size += len(member.Segments) + 1
		}
	}
	return size + 1
}

func (p *product) start() []byte {
	state := make([]byte, p.each(func([]string, int) {}))
	p.each(func(segments []string, offset int) { enterSegment(segments, state[offset:], 0) })
	return state
}

func enterSegment(segments []string, places []byte, at int) {
	for places[at] = 1; at < len(segments) && segments[at] == match.AnyDepth; at++ {
		places[at+1] = 1
	}
}

// stepSegments marks the places that a pattern reaches from its present ones on one more name.
func stepSegments(segments []string, places, next []byte, matches func(at int) bool) {
	for at, segment := range segments {
		switch {
		case places[at] == 0:
		case segment == match.AnyDepth:
			enterSegment(segments, next, at)
		case matches(at):
			enterSegment(segments, next, at+1)
		}
	}
}

func (p *product) step(state []byte, matches func(segment string) bool) []byte {
	next := make([]byte, len(state))
	p.each(func(segments []string, offset int) {
		stepSegments(segments, state[offset:], next[offset:], func(at int) bool { return matches(segments[at]) })
	})
	return next
}

// active returns the segments that the next name meets, and whether the subject can only go
// on through the first of them.
func (p *product) active(state []byte, inSubject bool) (active []string, firstLeads bool) {
	ways := 0
	p.each(func(segments []string, offset int) {
		for at, segment := range segments {
			if state[offset+at] == 0 {
				continue
			}
			ways += int(bit(offset == 0))
			if segment != match.AnyDepth && p.steps.Take(len(active)) && !slices.Contains(active, segment) {
				active = append(active, segment)
			}
		}
	})
	return active, ways == 1 && !inSubject
}

func (p *product) namesFor(segments []string, firstLeads bool) []name {
	key := string(rune(bit(firstLeads))) + strings.Join(segments, "/")
	p.steps.Take(len(key) / 4)
	if _, known := p.names[key]; !known {
		p.names[key] = distinctNames(segments, firstLeads, p.steps)
	}
	return p.names[key]
}

// matched reports whether the subject, and whether any cover, matches the path that led to a state.
func (p *product) matched(state []byte, isDir, isLast bool) (inSubject, inCover bool) {
	offset := 0
	for i, t := range p.terms {
		stands := false
		for j, member := range t {
			offset += len(member.Segments) + 1
			if state[offset-1] == 1 && (isDir || !member.DirOnly) && (isLast || !member.Closed) {
				stands = j == 0
			}
		}
		inSubject, inCover = inSubject || stands && i == 0, inCover || stands && i > 0
	}
	return inSubject || state[offset] == 1, inCover
}
