package index

import (
	"slices"

	"github.com/permc/permc/internal/pattern"
)

// Globs indexes globs: a trie on the literal before the first star, and after each star
// a trie of final literals and a trie of middle ones. The zero value is empty.
type Globs struct{ root trie }

// afterStar holds what can follow one star. Mostly nothing does, so the tries are made on demand.
type afterStar struct {
	ids         *idList // the globs that end with this star
	finals      *trie   // reversed
	middles     *trie
	middleCount int
}

func made(t **trie) *trie {
	if *t == nil {
		*t = &trie{}
	}
	return *t
}

// Add indexes a glob. Several globs may share an id.
func (g *Globs) Add(glob pattern.Glob, id int32) {
	node := g.root.reach(glob[0], id)
	for i, literal := range glob[1:] {
		if node.star == nil {
			node.star = &afterStar{}
		}
		if i < len(glob)-2 {
			star := node.star
			if node = made(&star.middles).reach(literal, id); node.star == nil {
				star.middleCount++
			}
			continue
		}
		if literal == "" {
			node.star.ids = node.star.ids.with(id)
			return
		}
		reversed := []byte(literal)
		slices.Reverse(reversed)
		node = made(&node.star.finals).reach(string(reversed), id)
	}
	node.ids = node.ids.with(id)
}

// Least returns the least id of the globs that match the text, or None.
func (g *Globs) Least(text string) int32 { return g.search(text, nil) }

// LeastExact is Least for the globs without a star.
func (g *Globs) LeastExact(text string) int32 {
	node := &g.root
	for node != nil && text != "" {
		node, text = node.step(text)
	}
	if node == nil {
		return None
	}
	return node.ids.report(nil)
}

// Each calls visit with the id of each glob that matches the text, in no fixed order.
func (g *Globs) Each(text string, visit func(id int32)) { g.search(text, visit) }

// search does the work of step itself: it is the hottest loop there is, and a call costs a fifth of it.
func (g *Globs) search(text string, visit func(int32)) int32 {
	least := int32(None)
	for node, at := &g.root, 0; ; at += len(node.label) {
		if star := node.star; star != nil && star.finals == nil && star.middles == nil {
			least = min(least, star.ids.report(visit))
		} else if star != nil {
			least = min(least, star.search(text[at:], visit))
		}
		if at >= len(text) {
			return min(least, node.ids.report(visit))
		}
		if node = node.child(text[at]); node == nil || len(node.label) > len(text)-at {
			return least
		}
		label, rest := node.label, text[at:at+len(node.label)]
		for i := 1; i < len(label); i++ {
			if label[i] != rest[i] {
				return least
			}
		}
	}
}

func (a *afterStar) search(text string, visit func(int32)) int32 {
	least := a.ids.report(visit)
	for node, rest := a.finals, text; node != nil; node, rest = node.stepBack(rest) {
		least = min(least, node.ids.report(visit))
	}
	if a.middles != nil {
		least = min(least, a.searchMiddles(text, visit))
	}
	return least
}

// searchMiddles follows each middle literal from its first occurrence only. That leaves
// the most text for the rest of the glob, and keeps the search linear.
func (a *afterStar) searchMiddles(text string, visit func(int32)) int32 {
	least := int32(None)
	var followed seen
	for start := 0; start < len(text) && followed.count+len(followed.many) < a.middleCount; start++ {
		if a.middles.child(text[start]) == nil {
			continue
		}
		for node, rest := a.middles.step(text[start:]); node != nil; node, rest = node.step(rest) {
			if node.star != nil && followed.add(node) {
				least = min(least, node.star.search(rest, visit))
			}
		}
	}
	return least
}

// seen is a set of nodes that stays on the stack while it is small.
type seen struct {
	few   [8]*trie
	count int
	many  map[*trie]bool
}

// add reports whether the node is new.
func (s *seen) add(node *trie) bool {
	switch {
	case slices.Contains(s.few[:s.count], node) || s.many[node]:
		return false
	case s.count < len(s.few):
		s.few[s.count] = node
		s.count++
	case s.many == nil:
		s.many = map[*trie]bool{node: true}
	default:
		s.many[node] = true
	}
	return true
}
