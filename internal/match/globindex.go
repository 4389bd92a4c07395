package match

import "slices"

// Globs indexes globs: a trie on the literal before the first star, and after each star
// a trie of final literals and a trie of middle ones. The zero value is empty.
//
// A node holds the least id of the globs that end there as closed, and of those that
// end with a star there as open.
type Globs struct {
	tries
	stars  []afterStar // a node's star counts these from one
	others map[end][]int32
}

// end is where globs end. Its ids but the least are kept aside, since only Each needs them.
type end struct {
	node ref
	open bool
}

// afterStar holds the literals that can follow one star.
type afterStar struct {
	finals      ref // reversed
	middles     ref
	middleCount int
}

// Add indexes a glob. Several globs may share an id.
func (g *Globs) Add(glob Glob, id int32) {
	at, last := g.reach(0, glob[0], id), len(glob)-1
	for i := 1; i < last; i++ {
		star := g.starOf(at)
		at = g.reach(g.root(&star.middles), glob[i], id)
		if n := &g.nodes[at]; !n.endsMiddle() {
			star.middleCount++
		}
	}
	open := last > 0 && glob[last] == ""
	if last > 0 && !open {
		reversed := []byte(glob[last])
		slices.Reverse(reversed)
		at = g.reach(g.root(&g.starOf(at).finals), string(reversed), id)
	}
	least := &g.nodes[at].closed
	if open {
		least = &g.nodes[at].open
	}
	if *least != None {
		if g.others == nil {
			g.others = map[end][]int32{}
		}
		g.others[end{at, open}] = append(g.others[end{at, open}], max(*least, id))
	}
	*least = min(*least, id)
}

func (g *Globs) starOf(at ref) *afterStar {
	n := &g.nodes[at]
	if n.star == 0 {
		g.stars = append(g.stars, afterStar{})
		n.star = uint32(len(g.stars))
	}
	return &g.stars[n.star-1]
}

// root makes a trie on demand.
func (g *Globs) root(at *ref) ref {
	if *at == 0 {
		*at = g.newNode("", None)
	}
	return *at
}

// endsMiddle reports whether some glob has a star after the node.
func (n *node) endsMiddle() bool { return n.open != None || n.star != 0 }

// Least returns the least id of the globs that match the text, or None.
func (g *Globs) Least(text string) int32 { return g.search(text, nil) }

// LeastExact is Least for the globs without a star.
func (g *Globs) LeastExact(text string) int32 {
	if len(g.nodes) == 0 {
		return None
	}
	var at ref
	for text != "" {
		at, text = g.step(at, text)
		if at == 0 {
			return None
		}
	}
	return g.nodes[at].closed
}

// Each calls visit with the id of each glob that matches the text, in no fixed order.
func (g *Globs) Each(text string, visit func(id int32)) { g.EachWithin(nil, text, visit) }

// EachWithin is Each on a budget. If that is spent, matches may have been left out.
func (g *Globs) EachWithin(budget *Budget, text string, visit func(id int32)) {
	g.search(text, &visitor{visit, budget})
}

// report returns the least id of an end, and shows every id to visit, unless that is nil.
func (g *Globs) report(least int32, e end, visit *visitor) int32 {
	if visit != nil {
		g.show(least, e, visit)
	}
	return least
}

func (g *Globs) show(least int32, e end, visit *visitor) {
	if least == None {
		return
	}
	others := g.others[e]
	if visit.budget.Take(8 + 2*len(others)) {
		visit.found(least)
		for _, id := range others {
			visit.found(id)
		}
	}
}

// search does the work of step itself: it is the hottest loop there is, and a call costs a fifth of it.
func (g *Globs) search(text string, visit *visitor) int32 {
	least := int32(None)
	if len(g.nodes) == 0 {
		return least
	}
	for at, n := ref(0), &g.nodes[0]; ; text = text[1+n.tailSize:] {
		least = min(least, g.report(n.open, end{at, true}, visit))
		if n.star != 0 {
			least = min(least, g.searchAfter(n, text, visit))
		}
		if text == "" {
			return min(least, g.report(n.closed, end{at, false}, visit))
		}
		at = g.child(n, text[0])
		if at == 0 {
			return least
		}
		n = &g.nodes[at]
		if !n.starts(text[1:]) {
			return least
		}
	}
}

// searchAfter looks for the globs that have more literals after the node's star.
func (g *Globs) searchAfter(n *node, text string, visit *visitor) int32 {
	if visit != nil && !visit.budget.Take(8+len(text)) {
		return None
	}
	least, star := int32(None), &g.stars[n.star-1]
	for at, rest := star.finals, text; at != 0; at, rest = g.stepBack(at, rest) {
		least = min(least, g.report(g.nodes[at].closed, end{at, false}, visit))
	}
	if star.middles != 0 {
		least = min(least, g.searchMiddles(star, text, visit))
	}
	return least
}

// searchMiddles follows each middle literal from its first occurrence only. That leaves
// the most text for the rest of the glob, and keeps the search linear.
func (g *Globs) searchMiddles(star *afterStar, text string, visit *visitor) int32 {
	least, root := int32(None), &g.nodes[star.middles]
	var followed seen
	for start := 0; start < len(text) && followed.count+len(followed.many) < star.middleCount; start++ {
		if g.child(root, text[start]) == 0 {
			continue
		}
		for at, rest := g.step(star.middles, text[start:]); at != 0; at, rest = g.step(at, rest) {
			if n := &g.nodes[at]; n.endsMiddle() && followed.add(at) {
				least = min(least, g.report(n.open, end{at, true}, visit))
				if n.star != 0 {
					least = min(least, g.searchAfter(n, rest, visit))
				}
			}
		}
	}
	return least
}

// seen is a set of nodes that stays on the stack while it is small.
type seen struct {
	few   [8]ref
	count int
	many  map[ref]bool
}

// add reports whether the node is new.
func (s *seen) add(at ref) bool {
	switch {
	case slices.Contains(s.few[:s.count], at) || s.many[at]:
		return false
	case s.count < len(s.few):
		s.few[s.count] = at
		s.count++
	case s.many == nil:
		s.many = map[ref]bool{at: true}
	default:
		s.many[at] = true
	}
	return true
}
